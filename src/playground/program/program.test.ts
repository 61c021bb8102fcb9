import { loadGame, simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { examples } from "../../../scripts/playground/examples.js";
import { createRandom } from "../../core/random.js";
import { Meter } from "../../instrument/meter.js";
import { ProjectLoader } from "./loader.js";
import { placeIn } from "./urls.js";

globalThis.BUNDLED_GAMES = ["dungeon"];
const parts = { "rapier.js": "", "games/dungeon.js": 'export default "the dungeon"' };
const loader = new ProjectLoader(async (name) => parts[name]);
const load = (files) => loader.load({ name: "", main: Object.keys(files)[0], files }, { guarded: true });
const exportsOf = async (files) => (await load(files)).open({ console })(Object.keys(files)[0]);

/** Plays the same input on any copy of a game, and gives its hashes along the way. */
function hashesOf(run, game) {
  const random = createRandom(5);
  const actions = Object.keys(game.config.controls ?? {});
  return Array.from({ length: 60 }, () => {
    if (run.outcome !== "playing") return run.hash();
    if (!game.screen) run.type(random.pick(["north", "south", "east", "west", "take all", "look"]));
    else if (actions.length > 0) run[random.pick(["press", "release", "tap"])](random.pick(actions));
    return (game.screen ? run.step(10) : run).hash();
  });
}

test.each((await examples()).filter(({ kind }) => kind !== "template"))(
  "$name plays exactly as it does when the commands bundle it, with guards and a meter too",
  async ({ name, kind, project }) => {
    const numbering = { branches: 0, comparisons: 0 };
    const loaded = await loader.load(project, { guarded: true, numbering });
    const here = loaded.game({ console, meter: new Meter(numbering) });
    const there = await loadGame(`${kind}s/${name}`);
    expect(hashesOf(simulate(here, { seed: 1 }), here)).toEqual(hashesOf(simulate(there, { seed: 1 }), there));
  },
);

test("files import each other in any of the usual ways, in a ring too", async () => {
  const { all } = await exportsOf({
    "src/game.ts": `import a, { type T } from "./a.js"; import { b } from "../b"; import * as c from "./c/index.ts"; import d from "./d.json";
      import dungeon from "tickwright/games/dungeon"; export const first = () => 1; export const all = [a(), b, c.c, d, dungeon, import.meta.url];`,
    "src/a.ts": 'import { first } from "./game.js"; export type T = 1; export default () => first();',
    "b.js": "export const { b } = { b: 2 };",
    "src/c/index.ts": 'export * from "./more.js";',
    "src/c/more.ts": "enum E { c = 3 } export const c: number = E.c;",
    "src/d.json": '{ "d": 4 }',
  });
  expect(all).toEqual([1, 2, 3, { d: 4 }, "the dungeon", "file:///src/game.ts"]);
});

test.each(["js", "ts"])("imports come first, and an export is its variable's present value, in .%s", async (ending) => {
  const { all } = await exportsOf({
    [`a.${ending}`]: `export const all = [W + H, early, module(), (bump(), count), rest, named.name, String(Thing.name)]
      export function first() { return "first" }
      import named, { W, // the width
        H, count, bump, rest, early, module, Thing } from "./b.js"`,
    [`b.${ending}`]: `import { first } from "./a.js"
      export const W = 1, H = 2, early = first()
      let count = 0; export { count }
      export const bump = () => ({ count } = { count: 5 }), [, ...rest] = [1, 2], module = () => "module"
      export default function named() {}
      export class Thing {}`,
  });
  expect(all).toEqual([3, "first", "module", 5, [2], "named", "Thing"]);
});

test("an import cannot be assigned to", async () => {
  const files = { "a.js": 'import { score } from "./b.js"; score = 5;', "b.js": "export let score = 0;" };
  await expect(exportsOf(files)).rejects.toThrow("score");
});

test("a class has the fields that TypeScript would give it", async () => {
  const { made } = await exportsOf({
    "a.ts":
      "class A { z = 1; bare?: number; declare none: 1; constructor(public x: number, readonly y = x + 1) {} } export const made = new A(2);",
  });
  expect({ ...made }).toStrictEqual({ x: 2, y: 3, z: 1, bare: undefined });
});

test.each([
  [
    '\nimport { Movabel } from "tickwright"; Movabel;',
    'a.ts:2: "tickwright" exports nothing called "Movabel". Did you mean "Movable"?',
  ],
  [
    'import { hero } from "./things.js"; hero;',
    'a.ts:1: "./things.js" exports nothing called "hero". Did you mean "Hero"?',
  ],
  ['import "./thing.js";', 'a.ts:1: The project has no file "thing.js". Did you mean "things.ts"?'],
  ['import "things";', 'a.ts:1: The playground has no "things". For a file of yours, write "./things".'],
  ['import "tickwright/physic";', 'Did you mean "tickwright/physics"?'],
  ['import "./a.png";', 'Write new URL("./a.png", import.meta.url).'],
  ["\n\nawait 1;", "a.ts:3: a game cannot use top-level await"],
  ["let a;\nlet a;", "a.ts:2: Identifier 'a' has already been declared. Delete one"],
  ["if (true) {\n\n", "a.ts:3: The file ends too soon."],
  ["const a = {\n  vy = 1 };", 'a.ts:2: Inside an object\'s { }, write "name: value,"'],
  ["const a = 'b;", "a.ts:1: Some text has no closing quote."],
  ['import "./class.js";', 'class.js:1: A ":" does not fit here.'],
  ['import "./bad.yaml";', "bad.yaml:1:"],
])("a mistake is told with its place: %s", async (text, words) => {
  const files = {
    "a.ts": text,
    "things.ts": "export class Hero {}",
    "a.png": Uint8Array.of(1),
    "bad.yaml": "a: [",
    "class.js": "class A { vy: 8 }",
  };
  await expect(load(files)).rejects.toThrow(words);
});

test("a stack leads to the author's line, whatever the file is called", async () => {
  const text = "interface A {\n  a: 1;\n}\nimport { clamp } from 'tickwright';\nfor (const a of [clamp]) a.b.c;";
  const error = await exportsOf({ "my game (é).ts": text }).catch((thrown) => thrown);
  expect(placeIn(error.stack)).toBe("my game (é).ts:5");
});
