import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { cli, folderWith } from "../helpers/cli.js";
import { corridorWith } from "../helpers/corridor.js";

const fuzzed = (cwd, flags) => cli(`fuzz game.ts --threads 1 --json ${flags}`, { cwd }).json();

/** The numbers of the lines that have a mark on them. */
const marked = (code, mark) => code.split("\n").flatMap((line, i) => (line.includes(mark) ? i + 1 : []));

test("--coverage writes lcov, in which the lines that never ran are those that cannot", () => {
  const rules = `interface Walker {
  x: number;
}

// Types and comments are gone once this is compiled, and the lines below must keep their numbers.
export function describe(walker: Walker): string {
  if (walker.x > 10) { // runs
    return "outside"; // never
  }
  switch (walker.x) { // runs
    case -1:
      return "behind"; // never
    case 10:
      return "the end"; // runs
  }
  return "on the way"; // runs
}

export function unused(): number {
  const sum = 1 + 1; // never
  return sum; // never
}`;
  const cwd = corridorWith(
    'import { describe } from "./rules/words.js";\ngame.onPress("use", ({ state, say }) => say(describe(state)));',
    { "rules/words.ts": rules },
  );
  const { neverRun } = fuzzed(cwd, "--ticks 40000 --coverage out/lcov.info");
  const lcov = readFileSync(join(cwd, "out/lcov.info"), "utf8");
  expect(lcov).toMatch(/^(TN:\nSF:.+\n(DA:\d+,\d+\n)+LF:\d+\nLH:\d+\nend_of_record\n){2}$/);
  const [game, words] = lcov.split("end_of_record\n", 2).map((record) => {
    const lines = [...record.matchAll(/DA:(\d+),(\d+)/g)].map(([, line, times]) => [+line, +times]);
    const [ran, never] = [true, false].map((has) => lines.flatMap(([line, times]) => (times > 0 === has ? line : [])));
    expect(record).toContain(`LF:${lines.length}\nLH:${ran.length}\n`);
    return { file: /SF:(.+)/.exec(record)[1], ran, never };
  });
  expect(game).toEqual({ file: "game.ts", ran: [2, 3, 4, 6], never: [] });
  expect(words).toEqual({
    file: expect.stringMatching(/^rules.words\.ts$/),
    ran: expect.arrayContaining(marked(rules, "// runs")),
    never: marked(rules, "// never"),
  });
  expect(neverRun).toEqual({ [words.file]: words.never });
});

test("a game with a menu has only its author's handlers listed as unreached", () => {
  const cwd = folderWith({
    "game.ts": `import { addMenu, defineGame } from "tickwright";
const game = defineGame({ name: "g", screen: { width: 320, height: 200 }, controls: { up: ["ArrowUp"], down: ["ArrowDown"], ok: ["Enter"] }, setup: () => ({}) });
const pause = game.scene("pause");
addMenu(pause, { title: "Paused", x: 160, y: 90, up: "up", down: "down", confirm: "ok", items: [{ label: "Back", choose: ({ scenes }) => scenes.pop() }] });
pause.on("secret", () => {});
export default game;`,
  });
  expect(fuzzed(cwd, "--ticks 2000").unreached).toEqual({
    scenes: ["pause"],
    handlers: [expect.stringMatching(/on\("secret"\).* at game\.ts:5:\d+$/)],
    endings: [],
  });
});

test.each([
  ["a throw", 'if (state.x > 2 && state.x !== 4) throw new Error("Too far");'],
  ["a comparison itself", "return state.x < 3 || state.x < Object.create(null);"],
  ["a call whose message quotes the code", "return state.x > 2 && (state.x > 1 ? state : game).missing();"],
])("a fault in %s is told in the words, and at the place, that plain code gives", (_, line) => {
  const cwd = corridorWith('import { check } from "./check.js";\ngame.onUpdate((run) => check(run.state, run));', {
    "check.ts": `type Loose = any;\n\nexport function check(state: Loose, game: Loose) {\n  ${line}\n}`,
  });
  const { findings } = fuzzed(cwd, "--ticks 2000000 --first");
  expect(findings).toMatchObject([{ kind: "crash", message: expect.stringMatching(/^check\.ts:4:\d+: /) }]);
  const { fault } = cli(`replay ${findings[0].replay} --game game.ts --json`, { cwd }).json();
  expect(fault.message).toBe(findings[0].message);
});

test("a fault behind a comparison is reached by counting", () => {
  const cwd = folderWith({
    "game.ts": `import { defineGame } from "tickwright";
const game = defineGame({ name: "till", screen: { width: 64, height: 64 }, controls: { more: ["KeyA"], less: ["KeyB"], clear: ["Space"] }, setup: () => ({ total: 0 }) });
game.onPress("clear", ({ state }) => (state.total = 0));
game.onUpdate(({ state, input }) => {
  state.total += 13 * input.axis("less", "more");
  if (state.total === 7319) throw new Error("The till jams");
});
export default game;`,
  });
  expect(fuzzed(cwd, "--ticks 2000000 --first").findings).toMatchObject([
    { kind: "crash", message: expect.stringMatching(/^game\.ts:6:\d+: .*The till jams/) },
  ]);
});

test("one total among thousands, made of five sizes of step, is reached by closing in on it", () => {
  const cwd = folderWith({
    "game.ts": `import { defineGame } from "tickwright";
const steps = { a: 1000, b: 100, c: 10, d: 1, e: -500 };
const game = defineGame({ name: "till", screen: { width: 64, height: 64 }, controls: { a: ["KeyA"], b: ["KeyB"], c: ["KeyC"], d: ["KeyD"], e: ["KeyE"] }, setup: () => ({ total: 0 }) });
for (const [action, step] of Object.entries(steps))
  game.onPress(action, ({ state }) => {
    if ((state.total += step) === 7319) throw new Error("The till jams");
  });
export default game;`,
  });
  expect(fuzzed(cwd, "--ticks 500000 --first").findings).toMatchObject([{ kind: "crash" }]);
});

test("a game that passes a type on from another file is metered like any other", () => {
  const cwd = corridorWith(
    'import { limit, Place } from "./all.js";\ngame.onUpdate(({ state }) => limit(state as Place));',
    {
      "all.ts": 'export { limit, Place } from "./place.js";',
      "place.ts":
        "export interface Place { x: number }\nexport function limit(place: Place) {\n  if (place.x > 10)\n    place.x = 10;\n}",
    },
  );
  expect(fuzzed(cwd, "--ticks 2000")).toMatchObject({ findings: [], neverRun: { "place.ts": [4] } });
});

test.each([
  ["solve", "--ticks 2000000"],
  ["fuzz", "--ticks 20000"],
])("%s --map writes a PNG with the level in it", async (command, budget) => {
  const cwd = folderWith({
    "game.ts": `import { defineGame } from "tickwright";
const game = defineGame({ name: "field", screen: { width: 160, height: 120, background: "#004000" }, controls: { left: ["ArrowLeft"], right: ["ArrowRight"], up: ["ArrowUp"], down: ["ArrowDown"] }, setup: () => ({ x: 10, y: 10 }) });
game.onUpdate(({ state, input, end }) => {
  state.x = Math.max(0, Math.min(152, state.x + 2 * input.axis("left", "right")));
  state.y = Math.max(0, Math.min(112, state.y + 2 * input.axis("up", "down")));
  if (state.x > 140 && state.y > 100) end("won");
});
game.onDraw(({ state }, screen) => screen.rect(state.x, state.y, 8, 8, "white"));
export default game;`,
  });
  const { status, stdout, stderr } = cli(`${command} game.ts ${budget} --threads 1 --map out/map.png`, { cwd });
  expect([status, stdout]).toEqual([0, expect.stringContaining("Wrote out/map.png.")]);
  expect(stderr).not.toContain("could not be drawn");
  const bytes = readFileSync(join(cwd, "out/map.png"));
  expect(bytes.toString("latin1", 1, 4)).toBe("PNG");
  const image = await loadImage(bytes);
  const context = createCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  const grass = data.filter((red, i) => i % 4 === 0 && data[i + 1] > Math.max(red, data[i + 2]) + 15);
  expect(grass.length).toBeGreaterThan((160 * 120) / 4);
});
