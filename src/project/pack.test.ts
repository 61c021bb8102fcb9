import fc from "fast-check";
import { deflateSync, strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { attempt } from "../core/errors.js";
import { digest } from "../state/hash.js";
import { filesInZip, unwrapped } from "./archive.js";
import { fragmentFor, packProject, projectInLink, unpackProject } from "./pack.js";
import { mainOf } from "./project.js";

const opened = (fragment) => projectInLink(fragment.slice("#project=".length));
const project = {
  name: "Ñu 🐃",
  main: "game.ts",
  files: { "game.ts": "// é\n", "art/a.png": Uint8Array.of(0, 10, 255) },
};
function packedAs(head, rest = "") {
  const body = `${JSON.stringify(head)}\n${rest}`;
  return Uint8Array.of(1, ...deflateSync(strToU8(digest(body).slice(0, 8) + body)));
}

test("a link of format 1 opens", () => {
  expect(
    opened(
      "#project=AbNMtTRJSTKyqFbKS8xNVbJSOjyxVOHD_AnNSjpKuYmZeUCRdKCEXkkxUCAtMye1WMkqOhohZharE62UWFSin6hXkJeupGMcG1vLpa-vcHglFwPXfwA",
    ),
  ).toEqual(project);
});

test("any project comes through its link, with the spaces and the full stop that an email adds", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), fc.uint8Array(), (text, bytes) => {
      const each = { name: "a", main: "a.js", files: { "a.js": `//${text}`, "b.wav": bytes } };
      const link = fragmentFor(each);
      expect(link).toMatch(/^#project=[\w.-]+[a-z\d]$/i);
      expect(opened(`${link.slice(0, 20)}%0A ${link.slice(20)}.`)).toEqual(each);
    }),
    { seed: 1 },
  );
});

test("a link that is cut short anywhere says so", () => {
  const link = fragmentFor(project);
  for (let end = "#project=".length; end < link.length - 3; end++)
    expect(() => opened(link.slice(0, end))).toThrow("cut short or damaged");
});

test("a link with one letter wrong never opens as something else", () => {
  const link = fragmentFor(project);
  for (let at = "#project=".length; at < link.length; at++) {
    const got = attempt(() => opened(`${link.slice(0, at)}${link[at] === "a" ? "b" : "a"}${link.slice(at + 1)}`));
    expect(got ?? project).toEqual(project);
  }
});

test("what no playground made is refused", () => {
  const head = { name: "a", main: "a.ts", files: [["a.ts", 1]] };
  expect(unpackProject(packedAs(head, "x")).files).toEqual({ "a.ts": "x" });
  for (const wrong of [null, { ...head, main: "b.ts" }, { ...head, name: 1 }, { ...head, files: [["a.ts", 2]] }])
    expect(() => unpackProject(packedAs(wrong, "x"))).toThrow("damaged");
  for (const path of ["../a.ts", "/a.ts", "a\\b.ts", "__proto__", "a/./b.ts"])
    expect(() => unpackProject(packedAs({ ...head, main: path, files: [[path, 1]] }, "x"))).toThrow("A file");
  expect(() => unpackProject(Uint8Array.of(2, 0))).toThrow("newer playground");
  expect(() => unpackProject(packProject({ ...project, files: { "game.ts": " ".repeat(21e6) } }))).toThrow("20 MB");
});

test("a zip file gives the project that is in it, however it was made", () => {
  const text = strToU8("\ufeffa\r\nb");
  const paths = ["g/game.ts", "g\\art\\b.json", "g/node_modules/x/index.js", "__MACOSX/g/._game.ts", "g/package.json"];
  const files = unwrapped(filesInZip("g.zip", zipSync(Object.fromEntries(paths.map((path) => [path, text])))));
  expect([files, mainOf(files)]).toEqual([{ "game.ts": "a\nb", "art/b.json": "a\nb" }, "game.ts"]);
  expect(() => filesInZip("g.zip", text)).toThrow("g.zip is damaged");
  expect(() => filesInZip("g.zip", zipSync({ "a.png": new Uint8Array(21e6) }))).toThrow("20 MB");
});
