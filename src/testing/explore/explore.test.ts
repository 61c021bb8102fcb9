import { createRandom, defineGame } from "tickwright";
import { defineAdventure } from "tickwright/adventure";
import { explore, loadGame, simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { lockAndKey } from "../../../bench/worlds.js";
import riddle from "../../../examples/riddle/game.js";
import { mapOf } from "./describe.js";
import { checkTable, parseTable } from "./table.js";

/** A small world that may use any feature of the format, and every line that a player could usefully type in it. */
function randomWorld(seed) {
  const random = createRandom(seed);
  const some = (chance, make) => (random.chance(chance) ? make() : undefined);
  const rooms = ["hall", "cave", "loft", "yard"].slice(0, random.int(2, 4));
  const items = ["key", "bag", "shelf"].slice(0, random.int(1, rooms.length > 3 ? 2 : 3));
  const people = random.chance(0.25) ? ["troll"] : [];
  const place = (but) =>
    random.pick([...rooms, ...rooms, "player", "nowhere", ...items.slice(1).filter((holder) => holder !== but)]);
  const parts = [
    () => ({ in: random.chance(0.7) ? random.pick(rooms) : rooms.slice(1) }),
    () => ({ carrying: random.chance(0.8) ? random.pick(items) : items.slice(0, 2) }),
    () => ({ flag: random.pick(["f", "g", ["f", "g"]]) }),
    () => ({ flag: "f" }),
    () => ({ at: { [random.pick([...items, ...people])]: place() } }),
    () => ({ atLeast: { n: random.int(0, 3) } }),
    () => ({ not: condition() }),
    () => ({ any: [random.pick(parts)(), random.pick(parts)()] }),
  ];
  const condition = () => ({ ...random.pick(parts)(), ...some(0.25, random.pick(parts)) });
  const way = () =>
    random.chance(0.6)
      ? random.pick(rooms)
      : { to: random.pick(rooms), if: condition(), else: some(0.5, () => "Shut."), noReturn: random.chance(0.3) };
  const room = () => ({
    description: [{ if: condition(), text: "Odd." }, "Plain."],
    dark: some(0.2, () => random.pick([true, condition()])),
    exits: { north: some(0.9, way), south: some(0.6, way), crawl: some(0.3, () => [way(), way()]) },
  });
  const own = [
    "pull lever",
    "pray",
    "rub key",
    "get brass key",
    "n",
    "drop key",
    "*",
    "look",
    "put key in pit",
    "save",
    "take",
  ];
  const rule = () => ({
    command: random.pick(own),
    if: some(0.9, condition),
    set: some(0.5, () => ({ [random.pick(["f", "g"])]: random.chance(0.7) })),
    add: some(0.3, () => ({ n: random.pick([1, 1, 2, -1]) })),
    move: some(0.35, () => Object.fromEntries([0, 1].map(() => [random.pick([...items, ...people]), place()]))),
    goto: some(0.15, () => random.pick(rooms)),
    end: some(0.08, () => "lost"),
    noReturn: random.chance(0.3),
  });
  const world = {
    start: "hall",
    carryLimit: some(0.4, () => random.int(0, 2)),
    rooms: Object.fromEntries(rooms.map((name) => [name, room()])),
    items: Object.fromEntries(
      items.map((name) => [
        name,
        {
          in: name === "key" ? place() : random.pick(rooms),
          aliases: [`brass ${name}`],
          holds: name !== "key" && random.pick([true, ["key"]]),
          fixed: name === "shelf" && random.chance(0.7),
        },
      ]),
    ),
    characters: Object.fromEntries(
      people.map((name) => [
        name,
        { in: random.pick(rooms), kind: random.pick(["enemy", "enemy", "friend"]), weakness: "key" },
      ]),
    ),
    flags: { f: false, g: random.chance(0.3) },
    counters: { n: { max: 2 } },
    rules: [
      ...Array.from({ length: random.int(1, 4) }, rule),
      ...(people.length > 0 && random.chance(0.5)
        ? []
        : [
            {
              command: "sing",
              if: { ...random.pick(parts)(), ...some(0.5, () => ({ in: random.pick(rooms) })) },
              end: "won",
            },
          ]),
    ],
  };
  const lines = [
    ...["north", "south", "east", "crawl", "wait", "sing"],
    ...world.rules.map(({ command }) => command).filter((command) => command !== "*"),
    ...items.flatMap((item) => [
      `take ${item}`,
      `drop ${item}`,
      ...items.slice(1).map((holder) => `put ${item} in ${holder}`),
    ]),
    ...people.map((name) => `fight ${name} with key`),
  ];
  return { world, lines: [...new Set(lines)] };
}

/** Plays the real game, through its parser, trying every line in every state. */
function plainSearch(game, lines) {
  const run = simulate(game);
  const position = () => JSON.stringify(["room", "items", "flags", "counters"].map((key) => run.state[key]));
  const states = new Map([[position(), { snapshot: run.snapshot(), depth: 0, sources: [] }]]);
  const winnable = new Set();
  let win = null;
  for (const state of states.values()) {
    for (const line of lines) {
      run.restore(state.snapshot).type(line);
      if (run.outcome === "won") win ??= state.depth + 1;
      if (run.outcome === "won") winnable.add(state);
      if (run.outcome !== "playing") continue;
      Object.assign(run.state.conversation, { question: undefined, history: [] });
      if (!states.has(position()))
        states.set(position(), { snapshot: run.snapshot(), depth: state.depth + 1, sources: [] });
      states.get(position()).sources.push(state);
    }
  }
  for (const state of winnable) for (const source of state.sources) winnable.add(source);
  const dead = [...states.values()].filter((state) => !winnable.has(state));
  const isDead = (route) => {
    run.restore(states.values().next().value.snapshot);
    for (const line of route) run.type(line);
    return !winnable.has(states.get(position()));
  };
  return {
    states: `${states.size}`,
    deadStates: `${dead.length}`,
    winnable: win !== null,
    win,
    deadEnd: dead[0]?.depth ?? null,
    isDead,
  };
}

test("on 400 seeded worlds, counts, verdicts and shortest routes equal those of a plain search of the real game", () => {
  const seen = { winnable: 0, stuck: 0, excused: 0 };
  for (let seed = 0; seed < 400; seed++) {
    const { world, lines } = randomWorld(seed);
    const marked = defineAdventure(world);
    const { isDead, ...expected } = plainSearch(marked, lines);
    const unmarked = JSON.parse(JSON.stringify(world, (key, value) => (key === "noReturn" ? undefined : value)));
    const { states, deadStates, winnable, win, deadEnd } = explore(defineAdventure(unmarked));
    expect({ seed, states, deadStates, winnable, win: win?.length ?? null, deadEnd: deadEnd?.length ?? null }).toEqual({
      seed,
      ...expected,
    });
    const withMarks = explore(marked);
    expect(withMarks).toMatchObject({ states, deadStates, winnable });
    for (const route of [deadEnd, withMarks.deadEnd].filter((each) => each?.length))
      expect([isDead(route.slice(0, -1)), isDead(route)]).toEqual([false, true]);
    seen.winnable += winnable;
    seen.stuck += winnable && deadStates !== "0";
    seen.excused += deadStates !== "0" && withMarks.ok;
  }
  expect(seen.winnable).toBeGreaterThan(100);
  expect(seen.stuck).toBeGreaterThan(30);
  expect(seen.excused).toBeGreaterThan(2);
});

test.each([{}, { carryLimit: 1 }, { oneWay: true }, { carryLimit: 1, oneWay: true, bushy: true }])(
  "so do those of a lock-and-key world: %j",
  (options) => {
    const game = defineAdventure(lockAndKey({ rooms: 5, items: 3, ...options }));
    const ways = ["north", "south", "east", "west"];
    const lines = [
      ...ways,
      ...ways.map((way) => `unlock ${way} door`),
      "ring bell",
      ...[0, 1, 2].flatMap((i) => [`take key${i}`, `drop key${i}`]),
    ];
    const { isDead: _, ...expected } = plainSearch(game, lines);
    const report = explore(game);
    expect({ ...report, win: report.win?.length ?? null, deadEnd: report.deadEnd?.length ?? null }).toMatchObject(
      expected,
    );
  },
);

const VAULT = (rule = {}) => ({
  title: "<img onerror=x>",
  start: "hall",
  rooms: { hall: { exits: { down: "pit" } }, pit: { exits: { east: "<b>\x1b[2J" } }, "<b>\x1b[2J": {}, attic: {} },
  items: { key: { in: "hall" }, ghost: {} },
  rules: [
    { command: "melt key", if: { carrying: "key", in: "hall" }, move: { key: "nowhere" }, ...rule },
    { command: "go down", if: { not: { carrying: "key" } }, say: "Not without the key." },
    { command: "drop key", say: "Better not." },
    { command: "unlock door", if: { carrying: "key" }, end: "won" },
    { command: "haunt", if: { in: "attic" } },
  ],
});

test("a rule that destroys a needed item is a dead end, and that move is named", () => {
  expect(explore(defineAdventure(VAULT()))).toMatchObject({
    ok: false,
    deadEnd: ["take key", "melt key"],
    deadStates: "1",
    unreachedRooms: ["attic"],
    unusedRules: ["rules[4] (haunt)"],
    unheldItems: ["ghost"],
    noWayBack: [{ from: "hall", command: "down", to: "pit" }, expect.anything()],
  });
});

test("marking it as meant changes the verdict, and not the counts", () => {
  expect(explore(defineAdventure(VAULT({ noReturn: true })))).toMatchObject({
    ok: true,
    deadStates: "1",
    deadEnd: ["take key", "melt key"],
  });
});

test("the map shows names as text, one-way exits and the dead end", () => {
  const game = defineAdventure(VAULT());
  const svg = mapOf(game, explore(game));
  expect(svg).not.toMatch(/<img|<b>|\p{Cc}(?<!\n)/u);
  for (const part of ["&#60;img onerror=x&#62;", 'marker-end="url(#arrow)"', "dead end: melt key"])
    expect(svg).toContain(part);
});

test("the map has north up, and no two rooms in one place", async () => {
  const game = await loadGame("games/lighthouse/world.yaml");
  const svg = mapOf(game, { deadEnd: null, unreachedRooms: [] });
  const places = new Map(
    [...svg.matchAll(/<title>(.*?)<\/title><rect x="(\S+)" y="(\S+)"/g)].map(([, name, x, y]) => [name, [+x, +y]]),
  );
  expect(new Set([...places.values()].map(String)).size).toBe(21);
  expect(places.get("Shingle Shore")[1]).toBeLessThan(places.get("Jetty")[1]);
  expect(places.get("Boathouse")[0]).toBeLessThan(places.get("Rock Pools")[0]);
});

test("Cloak of Darkness has a five-command win and a two-command dead end", async () => {
  const game = await loadGame("examples/cloak-of-darkness/world.yaml");
  const { win, deadEnd, shortest } = explore(game);
  expect([win.length, deadEnd.length, shortest]).toEqual([5, 2, { win: true, deadEnd: true }]);
  for (const [opening, outcome] of [
    ["z", "won"],
    ["s. e. n", "lost"],
  ]) {
    const run = simulate(game);
    run.type(`${opening}. w. hang the cloak on the hook. e. s. read message`);
    expect(run.outcome).toBe(outcome);
  }
});

test("expected results are checked, from a list or from a grid", async () => {
  const game = await loadGame("games/dungeon/world.yaml");
  const { table } = explore(game, { table: true });
  const check = (text) => checkTable(game, table, parseTable(text)).map(({ ok }) => ok);
  expect(
    check(
      "| Room | Command | Expected |\r\n|--|--|--|\r\n| Cavern | s | Armoury |\r\n| cavern | n | armoury |\r\n| cavern | hug | There is no one here to hug |",
    ),
  ).toEqual([true, false, true]);
  expect(check("From | north | east\n---|---|---\narmoury | cavern | wall")).toEqual([true, false]);
  expect(() => check("| Room | Command | Result |\n| cavren | n | wall |")).toThrow(
    'line 2: "cavren" is not a room. Did you mean "cavern"?',
  );
});

test("a game in code is searched plainly, and one without end is not proven", () => {
  expect(explore(riddle)).toMatchObject({
    complete: true,
    states: "9",
    deadStates: "0",
    win: expect.objectContaining({ length: 7 }),
  });
  const counter = (limit) =>
    defineGame({ name: "count", commands: ["up"], setup: () => ({ n: 0 }) }).onLine(
      ({ state }) => ++state.n === limit && state.no.such,
    );
  expect(explore(counter(-1), { seconds: 0.2 })).toMatchObject({
    complete: false,
    ranOutOf: "time",
    states: null,
    winnable: null,
  });
  expect(explore(counter(2)).fault).toMatchObject({
    commands: ["up", "up"],
    message: expect.stringContaining("TypeError"),
  });
});

test("out of memory, it says so and does not guess", () => {
  const game = defineAdventure(lockAndKey({ rooms: 60, items: 20, bushy: true }));
  expect(explore(game, { megabytes: 4 })).toMatchObject({
    complete: false,
    ok: false,
    ranOutOf: "memory",
    states: null,
  });
});
