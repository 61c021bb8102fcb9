import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { assertReplay, fuzz, loadGame } from "tickwright/testing";
import { expect, test } from "vitest";
import { cli, folderWith } from "./helpers/cli.js";
import { blank } from "./helpers/games.js";

const source = (body, { top = "", state = "{ n: 0 }" } = {}) => `import { defineGame } from "tickwright";
${top}
const game = defineGame({ name: "g", screen: { width: 64, height: 64 }, controls: { a: ["KeyA"], b: ["KeyB"] }, kinds: typeof Box === "undefined" ? {} : { Box }, setup: () => (${state}) });
${body}
export default game;`;

test.each([
  [
    "crash",
    /game\.ts:4:\d+: TypeError/,
    2,
    source('game.onPress("a", ({ state, input }) => input.held("b") && state.no.such);'),
  ],
  [
    "crash",
    /game\.ts:4:\d+: TypeError/,
    1,
    source('game.onPress("a", ({ state }) => state.n++).onDraw(({ state }) => state.n && state.no.such);'),
  ],
  [
    "crash",
    /ping → pong|pong → ping/,
    1,
    source(
      'game.onPress("a", (g) => g.emit("ping")).on("ping", (g) => g.emit("pong")).on("pong", (g) => g.emit("ping"));',
    ),
  ],
  [
    "nan",
    /^state\.hero\.x is NaN/,
    1,
    source('game.onPress("b", ({ state }) => (state.hero.x += state.speed));', { state: "{ hero: { x: 0 } }" }),
  ],
  [
    "unsaveable",
    /^state\.later is a function/,
    1,
    source('game.onPress("a", ({ state }) => (state.later = () => {}));'),
  ],
  ["hang", /game\.ts:4:\d+: onPress\("b"\) never returned/, 1, source('game.onPress("b", () => { for (;;); });')],
  [
    "nondeterminism",
    /game\.ts:4:\d+: Math\.random\(\).*game\.random/,
    1,
    source('game.onPress("a", ({ state }) => (state.n = Math.random()));'),
  ],
  [
    "nondeterminism",
    /game\.ts:4:\d+: Date\.now\(\).*game\.timeMs/,
    0,
    source("game.onUpdate(({ state }) => (state.n = Date.now()));"),
  ],
  [
    "nondeterminism",
    /game\.ts:4:\d+: Math\.sin\(\).*Import sin/,
    1,
    source('game.onPress("a", ({ state }) => (state.n = sin(1)));', { top: "const { sin } = Math;" }),
  ],
  [
    "nondeterminism",
    /^state\.n is 1 .* but 2 .*module variable/,
    1,
    source('game.onPress("a", ({ state }) => (state.n = ++count));', { top: "let count = 0;" }),
  ],
  [
    "nondeterminism",
    /^state\.n is/,
    2,
    source('game.onPress("a", () => (armed = true)).onPress("b", ({ state }) => armed && state.n++);', {
      top: "let armed = false;",
    }),
  ],
  [
    "nondeterminism",
    /^state\.list\.length/,
    1,
    source('game.onPress("a", ({ state }) => state.list.push(1));', {
      top: "const shared = [];",
      state: "{ list: shared }",
    }),
  ],
  [
    "nondeterminism",
    /private.*only after a save and a load/,
    1,
    source('game.onPress("a", ({ state }) => state.box.add());', {
      top: "class Box { #n = 0; add() { this.#n++; } }",
      state: "{ box: new Box() }",
    }),
  ],
  ["nondeterminism", /^Drawing changed state\.n/, 0, source("game.onDraw(({ state }) => state.n++);")],
  [
    "crash",
    /The djinn is loose/,
    2,
    'import { defineGame } from "tickwright";\nexport default defineGame({ name: "g", setup: () => ({ lamp: false }) }).onLine(({ state }, line) => { if (line === "take lamp") state.lamp = true; if (line === "rub" && state.lamp) throw new Error("The djinn is loose"); });',
  ],
])("one %s, %s, in %i inputs, which its replay shows again", (kind, message, inputs, code) => {
  const cwd = folderWith({ "game.ts": code });
  const { findings } = cli("fuzz game.ts --ticks 12000 --threads 1 --json", { cwd }).json();
  expect(findings).toMatchObject([{ kind, message: expect.stringMatching(message), inputs }]);
  const replayed = cli(`replay ${findings[0].replay} --game game.ts --json`, { cwd });
  expect([replayed.status, replayed.json().fault.kind]).toEqual([1, kind]);
});

test("the shooter's fault is one input and 77 ticks, and its replay is a regression test", async () => {
  const code = readFileSync("tests/fixtures/shooter/game.ts", "utf8");
  const cwd = folderWith({ "game.ts": code });
  const { stdout } = cli("fuzz game.ts --ticks 20000", { cwd });
  expect(stdout).toContain("invariant, after 1 input and 77 ticks");
  const replay = join(cwd, /tickwright replay (\S+) --game game\.ts/.exec(stdout)[1]);
  const broken = await loadGame(join(cwd, "game.ts"));
  expect(() => assertReplay(broken, replay)).toThrow("the hero stays on screen");
  writeFileSync(
    join(cwd, "game.ts"),
    code.replace(
      '120 * input.axis("left", "right")',
      '120 * Math.max(state.hero.x > 2 ? -1 : 0, input.axis("left", "right"))',
    ),
  );
  assertReplay(await loadGame(join(cwd, "game.ts")), replay);
});

test("it says what it never reached, and leaves Math as it was", () => {
  const { random, sin } = Math;
  const game = blank()
    .onPress("fire", ({ end }) => end("lost"))
    .on("secret", () => {});
  game.scene("credits");
  expect(fuzz(game, { ticks: 2000 }).unreached).toEqual({
    scenes: ["credits"],
    handlers: [expect.stringContaining('on("secret")')],
    endings: ["won"],
  });
  expect([Math.random, Math.sin]).toEqual([random, sin]);
});

test("a win that a goal stands in for is not listed as never reached", () => {
  const cwd = folderWith({ "game.ts": readFileSync("templates/arcade/game.ts", "utf8") });
  expect(cli("fuzz game.ts --ticks 2000 --threads 1 --json", { cwd }).json().unreached.endings).not.toContain("won");
});
