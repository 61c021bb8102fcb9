import { readdirSync, readFileSync } from "node:fs";
import { ChangeSet, Text } from "@codemirror/state";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type Synthesised, sound } from "../../../audio/sound.js";
import type { Art, Change } from "./art.js";
import { lineBetween } from "./board.js";
import { assetsIn } from "./find.js";

const HEAD = 'import { sound, sprite, tune } from "tickwright";\n';

const found = (code: string, others = {}) =>
  assetsIn(new Map(Object.entries({ "a.ts": HEAD + code, ...others })), "a.ts");
const artOf = (code: string, others = {}): Art => found(code, others).find((asset) => "art" in asset)?.art;
const rowsOf = (code: string, others = {}) =>
  artOf(code, others)
    ?.rows.map((row) => row.join(""))
    .join(" ");

function edited(code: string, edit: (art: Art) => Change[]): string {
  const doc = Text.of((HEAD + code).split("\n"));
  return ChangeSet.of(edit(artOf(code)), doc.length)
    .apply(doc)
    .sliceString(HEAD.length);
}

const FORMS = [
  'sprite("a. .a", { a: "red" })',
  "sprite('a.\\n.a', { 'a': 'red' })",
  'sprite(`\n  a.\n  .a\n`, { a: "red" })',
  'sprite([\n  "a.",\n  ".a",\n].join(" "), { a: "red" })',
  'sprite("a. " +\n ".a", /* ink */ { a: "red" }, { small: whatever() })',
  'const ART = "a. .a", inks: Inks = { a: "red" } as const; sprite(ART, inks)',
  'let inks = { a: "red" }; sprite("a. .a", { ...inks })',
  'const all = { fire: ["red"] }; const { fire } = all; const a = fire[0]; sprite("a. .a", { a })',
  'const draw = (art: string, a?: string): Sprite => sprite(art, { a }); draw("a. .a", "red")',
  'function draw(art) { const inks = { a: "red" }; return sprite(art, inks); } draw("a. .a")',
];

describe.each(FORMS)("%s", (code) => {
  test("is read", () => {
    expect([rowsOf(code), [...artOf(code).colors]]).toEqual(["a. .a", [["a", "red"]]]);
  });

  test("changes by one letter when a pixel is painted", () => {
    expect(edited(code, (art) => art.painting([[1, 0]], "a"))).toBe(code.replace(/(["'` ])a\.(?=[ \\\n"])/, "$1aa"));
  });

  test("takes any size, and comes back as it was", () => {
    const side = fc.integer({ min: 1, max: 5 });
    fc.assert(
      fc.property(side, side, (width, height) => {
        const resized = edited(code, (art) => art.resizing(width, height));
        const row = (y: number) => Array.from({ length: width }, (_, x) => (x === y && x < 2 ? "a" : "."));
        expect(artOf(resized).rows).toEqual(Array.from({ length: height }, (_, y) => row(y)));
        if (width > 1 && height > 1) expect(edited(resized, (art) => art.resizing(2, 2))).toBe(code);
      }),
      { numRuns: 30, seed: 1 },
    );
    expect(artOf(code).isResizable).toBe(true);
  });

  test("has its colour changed, and another added", () => {
    const recolored = edited(code, (art) => art.recoloring("a", "#123456"));
    const added = edited(recolored, (art) => art.adding(art.spareLetter, "blue"));
    expect(Object.fromEntries(artOf(added).colors)).toEqual({ a: "#123456", b: "blue" });
  });
});

test("a new colour follows the palette's layout and quotes", () => {
  const added = (palette: string) => edited(`sprite(".", ${palette})`, (art) => art.adding("b", "blue")).slice(12, -1);
  expect(added("{}")).toBe('{ b: "blue" }');
  expect(added("{\n  a: 'red',\n}")).toBe("{\n  a: 'red',\n  b: 'blue',\n}");
  expect(added('{\n  a: "red", // fire\n}')).toBe('{\n  a: "red", // fire\n  b: "blue",\n}');
});

test("a palette from another file is used, and not changed", () => {
  const art = artOf('import { INKS as inks } from "./art/inks.js"; sprite("a", inks)', {
    "art/inks.ts": 'const RED = "red"; export const INKS = { a: RED };',
  });
  expect([art.colors.get("a"), art.canRecolor("a"), art.spareLetter]).toEqual(["red", false, undefined]);
});

test("a sprite in pieces is painted where each is written, and keeps its size", () => {
  const code = 'const TOP = "a."; sprite(TOP + " " + TOP + " ..", { a: "red" })';
  expect(edited(code, (art) => art.painting(art.areaAt([1, 0]), "a"))).toBe(
    code.replace("a.", "aa").replace("..", "aa"),
  );
  expect(artOf(code).isResizable).toBe(false);
});

test("a letter that would end the string is escaped", () => {
  const code = `sprite("..", { '"': "red", "🍎": "red" })`;
  const once = edited(code, (art) => art.painting([[0, 0]], '"'));
  expect(rowsOf(edited(once, (art) => art.painting([[1, 0]], "🍎")))).toBe('"🍎');
});

test("a fill does not pass between corners, and a line has no gaps", () => {
  expect(artOf('sprite("..a .a. a..", { a: "red" })').areaAt([0, 0]).join(" ")).toBe("0,0 1,0 0,1");
  expect(lineBetween([0, 0], [3, 1]).join(" ")).toBe("0,0 1,0 2,1 3,1");
});

test.each([
  'sprite("aa a", { a: "red" })',
  'sprite("", {})',
  'sprite("a")',
  'sprite("a, { a: "red" })',
  'sprite("a".repeat(2), { a: "red" })',
  'sprite("a", { a: pick() })',
  'screen.sprite("a", { a: "red" })',
  'const art = "a"; for (const art of all) sprite(art, { a: "red" })',
  'const art = "a"; const f = ({ art }) => sprite(art, { a: "red" })',
  'const f = (sprite) => sprite("a", { a: "red" })',
  'let art = "a"; art = "aa"; sprite(art, { a: "red" })',
  'function f(art) { art += "a"; return sprite(art, { a: "red" }); } f("a")',
  "const a = b, b = a; sprite(a, {})",
  "const f = (a) => f(a + a); sprite(f('.'), {})",
  "const a = { get: () => a, a }; sound(a)",
  "sound()",
  'sound({ wave: "wobble", hz: 1, durationMs: 9 })',
  "sound({ hz: Math.random(), durationMs: 9 })",
  'tune(120, { notes: "H9" })',
])("%s gets no button", (code) => {
  expect(found(code)).toEqual([]);
});

test("a sound is the one that the game would make", () => {
  const [asset] = found(
    'const A = 440, base = { wave: "saw", durationMs: 1_000 / 10 }; const more = [{ ...base, hz: -(-A) }]; sound({ ...base, hz: [A, A * 2 ** (7 / 12)] }, ...more)',
  );
  const base = { wave: "saw", durationMs: 100 } as const;
  const real = sound({ ...base, hz: [440, 440 * 2 ** (7 / 12)] }, { ...base, hz: 440 }) as Synthesised;
  expect(asset.sound.render()).toEqual(real.render());
  expect(found('tune(120, { notes: "C4 - E4" })')).toMatchObject([{ name: "tune" }]);
});

test.each(readdirSync("templates").filter((name) => readdirSync(`templates/${name}`).includes("game.ts")))(
  "every sprite and sound in the %s template has a button",
  (name) => {
    const code = readFileSync(`templates/${name}/game.ts`, "utf8");
    const calls = [...code.matchAll(/(?<![.\w])(sprite|sound|tune)\(/g)].map(({ index }) => index);
    expect(assetsIn(new Map([["game.ts", code]]), "game.ts").map(({ from }) => from)).toEqual(calls);
  },
);
