import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { bundled, libraries } from "./bundle.js";

const TYPESCRIPT = "node_modules/typescript";
const ENGINE = "/node_modules/tickwright";
/** A game has no use for these, so their names are not offered unless it has imported them. */
const UNOFFERED = ["./browser", "./terminal", "./testing", "./lessons"];

/** Some files and all that they lead to, by their paths. `leads` gives the paths that a file names. */
function reachedFrom(paths, leads) {
  const texts = new Map();
  const visit = (path) => {
    if (texts.has(path) || !existsSync(path)) return;
    texts.set(path, readFileSync(path, "utf8"));
    leads(texts.get(path), path).forEach(visit);
  };
  paths.forEach(visit);
  return [...texts];
}

/** The files that the type checker reads besides a project's own, by their paths. */
export function typeLibrary() {
  const lib = (name) => `${TYPESCRIPT}/lib/lib.${name}.d.ts`;
  const language = reachedFrom([lib("es2023")], (text) =>
    [...text.matchAll(/<reference lib="(.+?)"/g)].map(([, name]) => lib(name)),
  );
  libraries.add(TYPESCRIPT);

  const { name, type, exports } = JSON.parse(readFileSync("package.json", "utf8"));
  const entries = Object.entries(exports).filter(([, { types }]) => types);
  const paths = entries.flatMap(([, { types }]) =>
    types.includes("*") ? readdirSync(types.split("*")[0]).map((folder) => types.replace("*", folder)) : types,
  );
  const engine = reachedFrom(paths.map(posix.normalize), (text, path) =>
    [...text.matchAll(/"(\.\.?\/[^"]+)\.js"/g)].map(([, to]) => posix.join(path, "..", `${to}.d.ts`)),
  );
  const offered = entries.map(([entry]) => entry).filter((entry) => !entry.includes("*") && !UNOFFERED.includes(entry));

  return Object.fromEntries([
    ...language.map(([path, text]) => [`/${posix.basename(path)}`, text]),
    ...engine.map(([path, text]) => [`${ENGINE}/${path}`, text]),
    [`${ENGINE}/package.json`, JSON.stringify({ name, type, exports })],
    ["/engine.d.ts", offered.map((entry) => `import "${posix.join(name, entry)}";\n`).join("")],
    ["/globals.d.ts", readFileSync("scripts/playground/globals.d.txt", "utf8")],
  ]);
}

/** The editor's parts, by name. Only the first is needed before a game can run. */
export async function editorParts() {
  const [editor, checker] = await Promise.all([
    bundled("src/playground/editor/index.ts"),
    // Node's modules are named only in code that a browser never reaches.
    bundled("src/playground/editor/types/worker.ts", { format: "iife", external: ["path", "fs"] }),
  ]);
  return {
    "editor.js": editor,
    "checker.js": checker,
    "types.json": JSON.stringify(typeLibrary()),
    "world.schema.json": JSON.stringify(JSON.parse(readFileSync("dist/world.schema.json", "utf8"))),
  };
}
