import { expect, test } from "vitest";
import { readEntries } from "../scripts/site/reference-model.js";
import { snippetsOf } from "../scripts/site/snippets.js";
import { ROOT } from "./helpers/cli.js";
import { typeErrors } from "./helpers/types.js";

const entries = readEntries(ROOT);
const exported = entries.flatMap(({ name, exports }) => exports.map((item) => ({ ...item, entry: name })));

/** What the reference's first page says that an example may take for granted. */
const GIVEN = `
import type * as engine from "tickwright";
type GivenAction = "left" | "right" | "up" | "down" | "fire";
declare const definition: engine.Definition<{ score: number }, GivenAction>;
declare const game: engine.Game<{ score: number }, GivenAction>;
declare const screen: engine.Screen;
declare const hero: engine.Movable;
declare const enemy: engine.Movable;
declare const tiles: engine.Tiles;
declare const Enemy: typeof engine.Movable;
`;

/** An example as a file of its own, which imports each export that it names and has not imported. */
function fileOf(code) {
  if (code.startsWith("import")) return code;
  const isFree = (name) => !new RegExp(`(const|class) ${name}\\b`).test(code);
  const named = exported.filter(({ name }) => new RegExp(`\\b${name}\\b`).test(code) && isFree(name));
  const imports = new Map(named.map(({ name, entry }) => [name, `import { ${name} } from "${entry}";`]));
  return [...imports.values(), GIVEN, code].join("\n");
}

test("every function, class and constant that a program can import has an example", () => {
  const values = exported.filter(({ kind, isTypeOnly }) => !isTypeOnly && kind !== "interface" && kind !== "type");
  expect(values.map(({ name }) => name)).toEqual(expect.arrayContaining(["defineGame", "Hinge", "crt", "solve"]));
  const shows = ({ name, examples }) => examples.some((code) => code.includes(name));
  expect(values.filter((item) => !shows(item)).map(({ name }) => name)).toEqual([]);
});

test("the examples type-check, as does the home page's game, and a wrong example would not", () => {
  const files = exported.flatMap(({ kind, name, examples }) =>
    examples.map((code, i) => [`${kind}-${name}-${i}.ts`, fileOf(code)]),
  );
  const errors = typeErrors({
    ...Object.fromEntries(files),
    "home.ts": snippetsOf("scripts/site/home-game.md")[0].project.files["game.ts"],
    "wrong.ts": fileOf("shake(hero, 3);"),
  });
  expect(errors.match(/^\S.*/gm)).toEqual([expect.stringMatching(/^wrong\.ts/)]);
});
