import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadGame, simulate } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { cli, folderWith } from "../helpers/cli.js";
import { CRASHES_HALFWAY, corridorWith, WINS_AT_THE_END } from "../helpers/corridor.js";

const AMPLE = "--ticks 2000000 --threads 1";
const BRIEF = "--ticks 10000 --threads 1";

const read = (cwd, name) => readFileSync(join(cwd, name), "utf8");
const played = (cwd, replay) => cli(["replay", replay, "--game", "game.ts", "--json"], { cwd }).json();

test("a win is exit 0, with a replay that plays back to it", () => {
  const cwd = corridorWith(WINS_AT_THE_END);
  const { status, json } = cli(`solve game.ts ${AMPLE} --json`, { cwd });
  const { ticks, events } = JSON.parse(read(cwd, "corridor-win.replay.json"));
  expect([status, json()]).toMatchObject([
    0,
    { solved: true, replay: "corridor-win.replay.json", ticks, inputs: events.length, findings: [], proven: false },
  ]);
  expect([json().searched > 0, json().reached.x[0]]).toEqual([true, 0]);
  expect(played(cwd, json().replay)).toMatchObject({ ok: true, outcome: "won", ticks });
});

test("a goal names its file, and the report says how to watch it", () => {
  const cwd = corridorWith('game.goal("halfway", ({ state }) => state.x === 5);');
  const { status, stdout } = cli(`solve game.ts --goal halfway ${AMPLE}`, { cwd });
  expect([status, existsSync(join(cwd, "corridor-halfway.replay.json"))]).toEqual([0, true]);
  expect(stdout).toContain("tickwright replay corridor-halfway.replay.json --game game.ts --watch");
});

test("no win is exit 3, with how far it got and a replay of that", () => {
  const cwd = corridorWith('game.onUpdate(({ state, end }) => state.x === 11 && end("won"));');
  const { status, json } = cli(`solve game.ts ${BRIEF} --json`, { cwd });
  expect([status, json()]).toMatchObject([
    3,
    { solved: false, replay: null, ticks: null, inputs: null, proven: false, reached: { x: [0, 10] } },
  ]);
  expect(json().searched).toBeGreaterThanOrEqual(10_000);
  expect(played(cwd, json().deepest)).toMatchObject({ ok: true, outcome: "playing" });
  expect(existsSync(join(cwd, "corridor-win.replay.json"))).toBe(false);
});

test("a game with no win in its code is pointed to its goals", () => {
  const cwd = corridorWith('game.goal("halfway", ({ state }) => state.x === 5);');
  const { status, stdout } = cli(`solve game.ts ${BRIEF}`, { cwd });
  expect(status).toBe(3);
  expect(stdout).toMatch(/no proof.*Try --goal halfway.*x: 0\.\.10/s);
});

test("a fault that bars the way is exit 1, with its replay", () => {
  const cwd = corridorWith(CRASHES_HALFWAY + WINS_AT_THE_END);
  const { status, json } = cli(`solve game.ts ${BRIEF} --json`, { cwd });
  expect([status, json()]).toMatchObject([1, { solved: false, proven: false, findings: [{ kind: "crash" }] }]);
  expect(played(cwd, json().findings[0].replay).fault.kind).toBe("crash");
});

test("a win that does not happen again is not called no way", () => {
  const cwd = corridorWith('game.onUpdate(({ state, end }) => state.x === 10 && Math.random() < 0.001 && end("won"));');
  const { status, stdout } = cli(`solve game.ts ${AMPLE}`, { cwd });
  expect([status, stdout]).toEqual([1, expect.stringMatching(/It did get there.*Math\.random/s)]);
});

test("a map is not written over the win", () => {
  const { status, stderr } = cli("solve game.ts --out a.png --map a.png", { cwd: corridorWith(WINS_AT_THE_END) });
  expect([status, stderr]).toEqual([2, expect.stringContaining("--map would replace the win")]);
});

test("a file that is no game is blamed, and the program is not", () => {
  const { stderr } = cli("solve game.ts", { cwd: folderWith({ "game.ts": "export default 3;" }) });
  expect(stderr).toMatch(/^game\.ts does not export a game/);
});

test("proof that there is no win is exit 1", () => {
  const cwd = folderWith({
    "world.yaml": `title: The Vault
start: hall
rooms:
  hall: { description: Dusty., exits: { east: { to: vault, if: { carrying: key } } } }
  vault: { description: Gold!, exits: { west: hall } }
items:
  key: { in: vault, description: Bent. }
rules:
  - { command: take gold, if: { in: vault }, say: You are rich., end: won }`,
  });
  const { status, json } = cli("solve world.yaml --threads 1 --json", { cwd });
  expect([status, json()]).toMatchObject([1, { solved: false, proven: true, findings: [] }]);
});

test.each([
  ["--goal halfwya", /"halfwya".*"halfway"/s],
  ["--goal broken", /The goal "broken" threw on tick 0.*game\.ts:6:\d+/s],
  ["--out game.ts", /would replace game\.ts/],
  ["--coverage game.ts", /would replace game\.ts/],
  ["--map map.jpg", /--map must name a \.png file/],
])("%s is exit 2, and the game is left alone", (flags, message) => {
  const cwd = corridorWith(
    'game.goal("halfway", ({ state }) => state.x === 5);\ngame.goal("broken", ({ state }) => state.no.such);',
  );
  const before = read(cwd, "game.ts");
  const { status, stderr } = cli(`solve game.ts ${BRIEF} ${flags}`, { cwd });
  expect([status, stderr, read(cwd, "game.ts")]).toEqual([2, expect.stringMatching(message), before]);
});

test.each([
  ["solve", "a win", WINS_AT_THE_END, "--ticks 2000000", 0],
  ["solve", "no win", "", "--ticks 8001", 3],
  ["fuzz", "every fault", CRASHES_HALFWAY, "--ticks 12001", 1],
  ["fuzz", "the first fault", CRASHES_HALFWAY, "--ticks 2000000 --first", 1],
])("%s gives the same answer on one thread as on two: %s", (command, _, rules, flags, expected) => {
  const [one, two] = [1, 2].map((threads) => {
    const cwd = corridorWith(rules);
    const { status, json } = cli(`${command} game.ts ${flags} --seed 9 --threads ${threads} --json`, { cwd });
    const { replay, deepest, findings } = json();
    const files = [replay, deepest, ...findings.map((each) => each.replay)].filter(Boolean);
    return { status, answer: json(), files: files.map((name) => read(cwd, name)) };
  });
  expect([one.status, one.files.length > 0]).toEqual([expected, true]);
  expect(two).toEqual(one);
});

describe("--load", () => {
  const PASSWORD = "xyzzy plugh";
  /** The password opens the gate, which shuts at the left wall. It is in the code as numbers, which no search types. */
  const GATE = `const password = String.fromCharCode(${[...Buffer.from(PASSWORD)]});
game.onLine(({ state }, line) => (state.isOpen = Object.is(line, password)));
game.onUpdate(({ state }) => state.isOpen && state.x === 0 && (state.isOpen = false));`;

  async function opened(rules) {
    const cwd = corridorWith(`${GATE}\n${rules}`);
    const run = simulate(await loadGame(cwd), { seed: 77 });
    run.tap("right").step(3).tap("right").step(3).type(PASSWORD);
    return { cwd, run: run.step(3), write: (name, text) => writeFileSync(join(cwd, name), text) };
  }

  test.each(["save", "replay"])("solve goes on from a %s, and its replay needs no other file", async (kind) => {
    const { cwd, run, write } = await opened(
      'game.onUpdate((g) => g.state.isOpen && g.state.x === 10 && g.end("won"));',
    );
    write("start.json", run[kind]());
    expect(cli(`solve game.ts --load start.json --out win.json ${AMPLE}`, { cwd }).status).toBe(0);
    write("start.json", "");
    expect(JSON.parse(read(cwd, "win.json")).seed).toBe(77);
    expect(played(cwd, "win.json")).toMatchObject({ ok: true, outcome: "won" });
  });

  test("fuzz goes on from the middle of a replay, as well as from its end", async () => {
    const { cwd, run, write } = await opened(
      "game.onUpdate(({ state }) => state.isOpen && state.x === 9 && state.no.such);",
    );
    run.tap("left").step(30).tap("left").step(30);
    expect(run.state.isOpen).toBe(false);
    write("start.json", run.replay());
    const { findings } = cli(`fuzz game.ts --load start.json --first ${AMPLE} --json`, { cwd }).json();
    expect(findings).toMatchObject([{ kind: "crash" }]);
    expect(played(cwd, findings[0].replay).fault.message).toBe(findings[0].message);
  });

  test.each([
    ["is missing", undefined, /no such file|does not exist/i],
    ["is cut short", (run) => run.save().slice(0, 60), /save.*JSON/],
    ["is a replay cut short", (run) => run.replay().slice(0, 60), /replay.*JSON/],
    ["is something else", () => '{ "name": "a package" }', /not a .*save/i],
    ["is a save of another game", (run) => run.save().replace('"corridor"', '"other"'), /other.*corridor/s],
    ["is a replay of another game", (run) => run.replay().replace('"corridor"', '"other"'), /other.*corridor/s],
  ])("a file that %s is exit 2, and is named", async (_, make, message) => {
    const cwd = corridorWith();
    if (make) writeFileSync(join(cwd, "start.json"), make(simulate(await loadGame(cwd)).step(5)));
    const { status, stderr } = cli(`solve game.ts --load start.json ${BRIEF}`, { cwd });
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
    expect(stderr).toContain("start.json");
  });
});
