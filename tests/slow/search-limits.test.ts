import { readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { cli, folderWith, interrupted } from "../helpers/cli.js";
import { CRASHES_HALFWAY, corridorWith, WINS_AT_THE_END } from "../helpers/corridor.js";

const played = (cwd, replay) => cli(["replay", replay, "--game", "game.ts", "--json"], { cwd }).json();

describe("a large state that is mostly still", () => {
  const grid = (side) => `import { defineGame } from "tickwright";
const game = defineGame({ name: "grid", screen: { width: 160, height: 90 }, controls: { left: ["ArrowLeft"], right: ["ArrowRight"], dig: ["Space"] },
  setup: () => ({ x: 0, cells: Array.from({ length: ${side} }, () => Array(${side}).fill(0)) }) });
game.onPress("left", ({ state }) => (state.x = Math.max(0, state.x - 1)));
game.onPress("right", ({ state }) => (state.x = Math.min(${side - 1}, state.x + 1)));
game.onPress("dig", ({ state }) => (state.cells[0][state.x] = 1));
export default game;`;

  const COINS = `import { defineGame, GameObject } from "tickwright";
class Coin extends GameObject { width = 4; height = 4; }
class Hero extends GameObject {}
const game = defineGame({ name: "coins", screen: { width: 320, height: 240 }, controls: { left: ["ArrowLeft"], right: ["ArrowRight"] }, kinds: { Coin, Hero },
  setup({ add }) {
    for (let i = 0; i < 1000; i++) add(new Coin(8 * (i % 40), 8 * Math.floor(i / 40)));
    return { hero: add(new Hero(0, 220)) };
  } });
game.onUpdate(({ state: { hero }, input }) => (hero.x = Math.max(0, Math.min(300, hero.x + 2 * input.axis("left", "right")))));
export default game;`;

  // A search that went through all of the state on each tick would be cut off long before it had spent these ticks.
  test.each([
    ["a 512x512 grid", grid(512), 40_000],
    ["1,000 coins", COINS, 10_000],
    ["a 1024x1024 grid", grid(1024), 4000],
  ])("with %s, it plays all its ticks, and blames nothing on the game", (_, code, ticks) => {
    const { status, json } = cli(`fuzz game.ts --ticks ${ticks} --json`, { cwd: folderWith({ "game.ts": code }) });
    expect([status, json().findings]).toEqual([0, []]);
    expect(json().ticks).toBeGreaterThanOrEqual(ticks);
  });
});

test("a run that played little says how little that means, and a longer one does not", () => {
  const cwd = corridorWith();
  const little = cli("fuzz game.ts --ticks 300 --threads 1", { cwd });
  expect(little.stdout).toMatch(/found nothing\.\nThat is only [\d.]+ s of play, so finding nothing means little/);
  expect(cli("fuzz game.ts --ticks 40000 --threads 1 --json", { cwd }).json().caveat).toBeNull();
});

describe("a place that cannot be written to", () => {
  /** The file that a report says to watch, which was put in a temporary folder of its own. */
  function spareIn(stdout) {
    const path = /tickwright replay "?(.*?tickwright-\w{6}[\\/][\w.-]+\.json)/.exec(stdout)[1];
    onTestFinished(() => rmSync(dirname(path), { recursive: true }));
    return path;
  }

  test("loses no finding", () => {
    const cwd = corridorWith(CRASHES_HALFWAY, { taken: "a plain file" });
    const { status, stdout, stderr } = cli("fuzz game.ts --ticks 2000000 --first --out taken/findings", { cwd });
    expect([status, stderr]).toEqual([1, expect.stringContaining("taken")]);
    expect(stdout).toMatch(/1\. crash.*game\.ts:5:\d+: TypeError/s);
    expect(played(cwd, spareIn(stdout)).fault.kind).toBe("crash");
  });

  test("loses no win", () => {
    const cwd = corridorWith(WINS_AT_THE_END, { taken: "a plain file" });
    const { status, stdout, stderr } = cli("solve game.ts --ticks 2000000 --out taken/win.json", { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining("taken")]);
    expect(played(cwd, spareIn(stdout)).outcome).toBe("won");
  });
});

// Windows ends a process that is sent a signal, and gives it no chance to answer.
describe.skipIf(process.platform === "win32")("Ctrl-C", () => {
  /** A rule that calls `pause(ms)` gives the cue for Ctrl-C, and then holds up its thread for that long. */
  const PAUSE = `import { writeSync } from "node:fs";
function pause(ms) {
  writeSync(2, "paused\\n");
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}`;

  test("after a finding, it is printed and written", async () => {
    const cwd = corridorWith(CRASHES_HALFWAY);
    const { status, stdout } = await interrupted("fuzz game.ts --seconds 600 --threads 1", /1 finding/, cwd);
    expect([status, stdout]).toEqual([1, expect.stringMatching(/^Stopped\..*1 fault.*game\.ts:5:\d+: TypeError/s)]);
    expect(played(cwd, /replay (\S+)/.exec(stdout)[1]).fault.kind).toBe("crash");
  });

  test("before solve has found anything, there is no verdict", async () => {
    const cwd = corridorWith(`${PAUSE}
game.onUpdate(({ state }) => state.x === 10 && !globalThis.hasPaused && ((globalThis.hasPaused = true), pause(1)));`);
    const { status, stdout } = await interrupted("solve game.ts --seconds 600 --threads 1", /paused/, cwd);
    expect([status, stdout]).toEqual([3, expect.stringMatching(/^Stopped\..*x: 0\.\./s)]);
  });

  test("one that comes twice, as it does under npx, counts once", async () => {
    const cwd = corridorWith(`${PAUSE}
game.onUpdate(({ state }) => state.x === 10 && !globalThis.hasPaused && ((globalThis.hasPaused = true), pause(600)));`);
    const { status, stdout } = await interrupted("fuzz game.ts --seconds 600 --threads 1", /paused/, cwd, {
      echoes: true,
    });
    expect([status, stdout]).toEqual([3, expect.stringMatching(/^Stopped\./)]);
  });

  // The search is the first to win, and the shortening is the second. The checks come after both.
  test.each([
    ["on the very tick of the win", "wins === 1", "--seconds 600"],
    ["while the win is being shortened", "wins === 2", "--ticks 2000000"],
    ["while a win that is slow to check is being shortened", "wins >= 2", "--seconds 600"],
  ])("%s, the win is still written", async (_, when, budget) => {
    const rules = `${PAUSE}
game.onUpdate(({ state, end }) => {
  if (state.x < 10) return;
  const wins = (globalThis.wins = (globalThis.wins ?? 0) + 1);
  if (${when}) pause(600);
  end("won");
});`;
    const cwd = corridorWith(rules);
    const { status, json } = await interrupted(`solve game.ts ${budget} --threads 1 --json`, /paused/, cwd);
    expect([status, json().solved]).toEqual([0, true]);
    expect(JSON.parse(readFileSync(join(cwd, json().replay), "utf8")).ticks).toBe(json().ticks);
    expect(played(cwd, json().replay)).toMatchObject({ ok: true, outcome: "won" });
  });
});
