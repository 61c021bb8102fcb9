import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

const FILES = ["src", "games", "examples"].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /(?<!\.test)\.ts$/.test(name))
    .map((name) => join(folder, name)),
);
const PLATFORMS = ["node", "browser"].map((host) => join("src/hosts", host, "platform.ts"));

/** Every file that one imports, for its types or lazily too. */
const importsOf = (file) =>
  ts
    .preProcessFile(readFileSync(file, "utf8"))
    .importedFiles.flatMap(({ fileName }) =>
      fileName === "#platform"
        ? PLATFORMS
        : fileName.startsWith(".")
          ? join(dirname(file), fileName.replace(/js$/, "ts"))
          : [],
    );

function ringsIn(imports) {
  const rings = [];
  const done = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) rings.push([...path.slice(path.indexOf(file)), file].join(" → "));
    else if (!done.has(file)) for (const next of imports.get(file) ?? []) visit(next, [...path, file]);
    done.add(file);
  };
  for (const file of imports.keys()) visit(file, []);
  return rings;
}

test("imports form no ring, even of types", () => {
  const imports = new Map(FILES.map((file) => [file, importsOf(file)]));
  expect(ringsIn(imports)).toEqual([]);
  expect(ringsIn(imports.set(join("src/core/errors.ts"), [join("src/index.ts")]))).not.toEqual([]);
});
