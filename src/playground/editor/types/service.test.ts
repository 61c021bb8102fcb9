import { readdirSync, readFileSync } from "node:fs";
import { transform } from "sucrase";
import { beforeAll, describe, expect, test } from "vitest";
import { typeLibrary } from "../../../../scripts/playground/editor.js";
import { readLesson } from "../../../lessons/read.js";
import { isCode } from "../../../project/project.js";
import { makeService } from "./service.js";

let service: ReturnType<typeof makeService>;
let present: string[] = [];
beforeAll(() => {
  service = makeService(typeLibrary());
});

/** Makes these the project, and gives the offset of the ‸ in the first. */
function open(files: Record<string, string>): number {
  service.take(present.map((path) => [path, undefined]));
  service.take(Object.entries(files).map(([path, text]) => [path, text.replace("‸", "")]));
  present = Object.keys(files);
  return Object.values(files)[0]?.indexOf("‸");
}

function problemsIn(files: Record<string, string>): string[] {
  open(files);
  return present
    .filter(isCode)
    .flatMap((path) =>
      service
        .problems(path)
        .map(({ from, to, severity, message }) => `${severity} at ${files[path].slice(from, to)}: ${message}`),
    );
}

const drawing = (body: string) =>
  `import { defineGame } from "tickwright";\nconst game = defineGame({ name: "a", screen: { width: 9, height: 9 }, setup: () => ({ x: 1 }) });\ngame.onDraw((game, screen) => { ${body} });`;

// The games are taken together, since one borrows from another.
const folders = [
  "games",
  ...["examples", "templates"].flatMap((top) => readdirSync(top).map((name) => `${top}/${name}`)),
];
const sourcesIn = (folder: string) =>
  (readdirSync(folder, { recursive: true }) as string[])
    .filter((path) => /\.(ts|json)$/.test(path))
    .map((path) => [path.replaceAll("\\", "/"), readFileSync(`${folder}/${path}`, "utf8")]);

describe.each(folders.filter((folder) => sourcesIn(folder).some(([path]) => isCode(path))))("%s", (folder) => {
  // Only a template's tests are kept right by the compiler.
  const sources = sourcesIn(folder).filter(([path]) => folder.startsWith("templates") || !path.includes(".test."));

  test("has no problems", () => {
    expect(problemsIn(Object.fromEntries(sources))).toEqual([]);
  });

  test("has none as JavaScript", () => {
    const stripped = sources
      .filter(([path]) => isCode(path))
      .map(([path, text]) => [
        path.replace(/ts$/, "js"),
        transform(text, { transforms: ["typescript"], disableESTransforms: true }).code,
      ]);
    expect(problemsIn(Object.fromEntries(stripped))).toEqual([]);
  });
});

test.each(readdirSync("lessons"))(
  "no step of the %s lesson has a problem once it is solved, nor have its checks",
  (name) => {
    const { steps } = readLesson(readFileSync(`lessons/${name}/lesson.md`, "utf8"));
    for (const { solution } of steps) expect(problemsIn(solution)).toEqual([]);
    expect(problemsIn({ "checks.ts": readFileSync(`lessons/${name}/checks.ts`, "utf8") })).toEqual([]);
  },
);

test("every entry of the package has its types", () => {
  const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
  for (const entry of Object.keys(exports).filter((name) => !name.endsWith(".json"))) {
    const module = `tickwright${entry.slice(1).replace("*", "ember")}`;
    expect(problemsIn({ "a.ts": `import { zzz } from "${module}";` })).toEqual([
      expect.stringMatching(/^error at zzz/),
    ]);
  }
});

test("types pass between files, however the import is written", () => {
  for (const module of ["./b", "./b.js", "./b.ts"])
    expect(problemsIn({ "a.ts": `import { n } from "${module}"; n.trim();`, "b.ts": "export const n = 1;" })).toEqual([
      expect.stringMatching(/^error at trim/),
    ]);
  const data = 'import d from "./d.json"; import w from "./w.yaml"; w.rooms; d.size; d.sise;';
  expect(problemsIn({ "a.ts": data, "d.json": '{ "size": 1 }' })).toEqual([expect.stringMatching(/^error at sise/)]);
});

test("a file that comes, empties, changes or goes is noticed by those that import it", () => {
  open({ "a.ts": 'import { n } from "./b.js";', "b.ts": "" });
  const counts = [undefined, "export const n = 1;", "", "export const n = 2;", undefined].map((text) => {
    service.take([["b.ts", text]]);
    return service.problems("a.ts").length;
  });
  expect(counts).toEqual([1, 0, 1, 0, 1]);
});

test("a missing type is only a hint, and one slip in the syntax is one error", () => {
  expect(problemsIn({ "a.ts": "function f(a) {}" })).toEqual([expect.stringMatching(/^hint at a/)]);
  expect(problemsIn({ "a.ts": "const a = { b: 1 c: 2, d: [ };" })).toHaveLength(1);
});

test("the globals that a game may use are known, and a forgotten parameter is not one", () => {
  const code = 'console.log(structuredClone([new URL("./a.png", import.meta.url)]).toReversed()); screen;';
  expect(problemsIn({ "a.ts": code })).toEqual([expect.stringMatching(/^error at screen/)]);
});

test("JavaScript is told of wrong names, and not of types", () => {
  const wrong = ["screen.circel(1, 2, 3)", "screen.paintDragon()", "nobody()", "game.state.x = 1; const c = 1; c = 2"];
  for (const body of wrong) expect(problemsIn({ "a.js": drawing(body) })).toHaveLength(1);
  const loose = 'let a = 1; a = "one"; const f = (b) => b.c; game.state.later = f(); [1].find(f).toFixed();';
  expect(problemsIn({ "a.js": drawing(loose) })).toEqual([]);
});

test("members are suggested, with their docs", () => {
  const at = open({ "a.js": drawing("screen.ci‸") });
  const { from, list } = service.suggestions("a.js", at);
  expect(from).toBe(at - 2);
  expect(list.map(({ label }) => label)).not.toContain("defineGame");
  const details = service.details(
    "a.js",
    at,
    list.find(({ label }) => label === "circle"),
  );
  expect(details.code).toContain("circle(x: number");
  expect(details.words).toMatch(/\w+ \w+/);
});

test("a name that is not imported yet is suggested with its module, and the engine's insides are not", () => {
  const at = open({ "a.ts": "s‸", "art/b.ts": "export const ship = 1;" });
  const unimported = service.suggestions("a.ts", at).list.filter(({ module }) => module);
  expect(unimported.filter(({ label }) => ["sprite", "ship"].includes(label))).toMatchObject([
    { label: "ship", module: "./art/b.js" },
    { label: "sprite", module: "tickwright" },
  ]);
  for (const { module } of unimported) expect(module).toMatch(/^(tickwright(\/\w+)?|\.\/art\/b\.js)$/);
});

test("a word in quotes is suggested from its start", () => {
  const at = open({ "a.ts": 'import { sound } from "tickwright"; sound({ wave: "s‸" });' });
  const { from, list } = service.suggestions("a.ts", at);
  expect([from, list.map(({ label }) => label)]).toEqual([at - 1, expect.arrayContaining(["sine", "saw"])]);
});

test("nothing is suggested for a closing quote or a division", () => {
  expect(service.suggestions("a.ts", open({ "a.ts": 'let a = "b"‸' }), '"')).toBeUndefined();
  expect(service.suggestions("a.ts", open({ "a.ts": "let a = 1 /‸" }), "/")).toBeUndefined();
});

test("hovering gives the declaration and the doc comment", () => {
  const at = open({ "a.ts": 'import { sprite } from "tickwright"; spr‸ite("a", {});' });
  expect(service.hover("a.ts", at)).toMatchObject({
    code: expect.stringMatching(/^sprite\(art: string.*: Sprite$/s),
    words: expect.stringContaining("rows of letters"),
  });
});

test("a game's whole state is not spelt out in each of its methods", () => {
  const at = open({ "a.ts": drawing("").replace("onDraw", "on‸Draw") });
  expect(service.hover("a.ts", at).code).toMatch(/^onDraw\([^{\n]*screen: Screen[^{\n]*$/);
});

test("a signature picks out the parameter that is being given", () => {
  const partsAt = (call: string) =>
    service.signature("a.ts", open({ "a.ts": `function f(a: 1, b: 2, c: 3) {} ${call}` })).parts;
  expect(partsAt("f(1, ‸)")).toEqual(["f(a: 1, ", "b: 2", ", c: 3)"]);
  expect(partsAt("f(1, 2, 3, ‸)")).toEqual(["f(a: 1, b: 2, c: 3", "", ")"]);
});
