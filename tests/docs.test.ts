import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { listExports } from "../scripts/api.js";
import { cli, folderWith, ROOT } from "./helpers/cli.js";
import { typeErrors } from "./helpers/types.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"), { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => join("docs", name)),
];
const blocksIn = (page, language) =>
  [...read(page).matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, "g"))].map(([, code]) => code);

/** A block that starts with an import starts a file, and the others add to it. A page's first file is its game.ts. */
function filesOf(page) {
  const files = blocksIn(page, "ts")
    .map((code) => (code.startsWith("import") ? `\0${code}` : code))
    .join("")
    .split("\0")
    .slice(1);
  return files.map((code, i) => [join(page, i === 0 ? "game.ts" : `${i}.ts`), code]);
}

test("the code in the docs type-checks, and the README's game is the one that the tests play", () => {
  const files = PAGES.flatMap(filesOf);
  expect(files.length).toBeGreaterThan(10);
  expect(typeErrors(Object.fromEntries(files))).toBe("");
  expect(blocksIn("README.md", "ts")[0]).toBe(read("tests/fixtures/shooter/game.ts"));
});

test("a wrong action, payload, field, option or kind does not compile", () => {
  const wrong = [
    'shooter.onPress("jump", () => {});',
    'shooter.onUpdate(({ input }) => input.axis("left", "up"));',
    'shooter.onUpdate((game) => game.emit(scored, "100"));',
    "shooter.onUpdate((game) => game.emit(scored));",
    "shooter.onUpdate((game) => game.after(5, scored, true));",
    "shooter.on(scored, (_, points) => points.length);",
    "shooter.onUpdate(({ state }) => state.lives);",
    "shooter.onUpdate(({ options }) => options.mode);",
    "shooter.onCollide(Laser, Enemy, (_, laser) => laser.gun);",
    'simulate(shooter).tap("jump");',
    'new EventEmitter().emit(scored, "100");',
  ];
  const right = [
    "shooter.onUpdate(({ camera }) => camera && (camera.zoom = 2));",
    'shooter.on("anything", (game, payload) => game.emit("else", payload.at.all));',
    'const hard = defineGame({ name: "a", options: { hard: false, mode: "easy", lives: 3 }, setup: ({ options }) => options.hard === true && options.mode === "other" });',
    'simulate(hard, { options: { hard: true, mode: "other", lives: 9 } });',
  ];
  const head = `import { EventEmitter } from "tickwright";\nimport { simulate } from "tickwright/testing";\n${read("tests/fixtures/shooter/game.ts")}`;
  const code = [head, ...right, ...wrong.map((line) => `// @ts-expect-error\n${line}`)].join("\n");
  expect(typeErrors({ "game.ts": code })).toBe("");
  expect(typeErrors({ "game.ts": head + wrong[0] })).toContain("jump");
});

test("the page on searching has a level that is won, until its jump is too low for its wall", () => {
  const cwd = folderWith({ "game.ts": filesOf("docs/searching.md")[0][1] });
  expect(cli("solve game.ts --ticks 200000", { cwd }).status).toBe(0);
  const { status, stdout } = cli("solve game.ts --option jump=24 --ticks 50000", { cwd });
  expect(status).toBe(3);
  for (const words of ["hero.x: 16..160", "line 31 of game.ts"])
    for (const text of [stdout, read("docs/searching.md")]) expect(text).toContain(words);
});

test("the adventure format's example is sound", () => {
  const cwd = folderWith({ "world.yaml": blocksIn("docs/adventures.md", "yaml")[0] });
  expect(cli("explore world.yaml", { cwd }).status).toBe(0);
});

test("every link in the docs leads somewhere", () => {
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\(([^)#:]+)[)#]/g)].map(([, path]) => join(dirname(page), path)),
  );
  expect(links.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});

test("the exports are those in docs/api.txt, each has a comment, and every type that they mention is one of them. After adding one, run `npm run api`", () => {
  expect(listExports()).toEqual({ text: read("docs/api.txt"), uncommented: [], unnameable: [] });
});
