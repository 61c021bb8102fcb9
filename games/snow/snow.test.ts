import { readFileSync } from "node:fs";
import { createRandom } from "tickwright";
import { explore, loadGame, simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { parse } from "yaml";

const read = (name: string) => readFileSync(new URL(name, import.meta.url), "utf8");
const game = await loadGame(new URL("./world.yaml", import.meta.url));
const world = parse(read("./world.yaml"));
const WALKTHROUGH = read("./walkthrough.txt").trim().split("\n");

function playedTo(line: string, seed = 1) {
  const run = simulate(game, { seed });
  for (const each of WALKTHROUGH.slice(0, WALKTHROUGH.indexOf(line) + 1)) run.type(each);
  return run;
}

test("it can be won, has no dead ends, and has nothing in it that is never used", () => {
  expect(explore(game)).toMatchObject({
    complete: true,
    winnable: true,
    deadEnd: null,
    unreachedRooms: [],
    unusedRules: [],
    unheldItems: [],
  });
});

test.each([1, 2, 3, 4, 5, 6])("the walkthrough gets full marks with seed %i", (seed) => {
  const run = playedTo("pull lever", seed);
  expect([run.outcome, run.state.visited.length]).toEqual(["won", 15]);
  expect(run.said.join("\n")).toContain("12 out of 12, which is the best mark");
  expect(run.said.join("\n")).not.toMatch(/[{}]|understand|any such|is not here|do that now/);
});

test("tea cools, and the urn makes more", () => {
  const run = playedTo("fill mug");
  expect(run.type("e. e. e. z. z. z. z. z")).toContain("The tea stops steaming.");
  expect(run.type("give tea to cloud")).toContain("sees nothing steaming");
  expect(run.type("w. w. w. fill mug. e. e. e. give tea to cloud")).toContain("You appear to have a cloud.");
});

test("sunshine runs out in the dark, and a jar that is dropped there turns up again", () => {
  const run = playedTo("open drawer");
  expect(run.type("z. ".repeat(6))).toMatch(/sun is setting.*now pitch dark/s);
  expect(run.type("drop jar")).toContain("slurps up the jam jar");
  expect(run.type("e. u. s")).toContain("On the counter you see a jam jar.");
});

test("the lever says what is missing", () => {
  const early = playedTo("wear boots");
  expect(early.type("n. e. u. e. u. pull lever")).toContain("needs a full-sized cloud");
  expect(playedTo("read letter").type("e. u. u. e. u. pull lever")).toContain("Without a pattern");
  expect(playedTo("give snowflake to Mr Rime").type("s. u. e. u. pull lever")).toContain("without the North Wind");
});

type Run = ReturnType<typeof playedTo>;

/** Walks by the plain exits, as a player with a map would. */
function walk(run: Run, goal: string): void {
  const routes = new Map<string, string[]>([[run.state.room, []]]);
  for (const [room, route] of routes) {
    for (const [direction, exit] of Object.entries(world.rooms[room].exits)) {
      const [way] = [exit].flat();
      const to = typeof way === "string" ? way : (way as { to?: string }).to;
      if (to && !routes.has(to)) routes.set(to, [...route, direction]);
    }
  }
  for (const step of routes.get(goal) ?? []) run.type(step);
}

/** Does what the strongest hint says: goes to the room that it names first, and types what it has in quotes. */
function obeyHint(run: Run): void {
  let hint = run.type("hint");
  while (hint.includes("Ask again")) hint = run.type("hint");
  const lines = [...hint.matchAll(/"(.+?)"/g)].map(([, line]) => line.toLowerCase());
  const place = /\b(?:In|At|On|to) the ([A-Z][\w ]+)/.exec(hint)?.[1];
  const room = Object.keys(world.rooms).find((id) => world.rooms[id].name === place);
  if (room) walk(run, room);
  for (const line of lines) {
    // A hint that names no room says where the thing can be, and the player looks there.
    const at = room ? undefined : run.state.items[line.replace("take ", "")];
    if (at && at !== "player" && at !== "worn") walk(run, world.items[at]?.in ?? at);
    run.type(line);
  }
}

test("the hints alone lead to the win, from the start and after any amount of fiddling", () => {
  const KIT = ["sheet", "mug", "jar", "coat", "boots", "scissors", "snowflake", "letter", "key"];
  const FIDDLES = [
    ..."n s e w u d slide".split(" ").flatMap((way) => [way, way, way]),
    ...KIT.flatMap((thing) => [`drop ${thing}`, `put ${thing} on counter`, `put ${thing} in locker`]),
    ...["take off coat", "take off boots", "drink tea", "close door", "close locker", "put letter in drawer", "z"],
  ];
  const random = createRandom(1);
  const stuck = ["", ...WALKTHROUGH.slice(0, -1)].flatMap((_, steps) => {
    const run = simulate(game, { seed: steps + 1 });
    const fiddles = Array.from({ length: steps && 25 }, () => random.pick(FIDDLES));
    for (const line of [...WALKTHROUGH.slice(0, steps), ...fiddles]) run.type(line);
    for (let asked = 0; asked < 40 && run.outcome === "playing"; asked++) obeyHint(run);
    return run.outcome === "won" ? [] : `${steps} steps, ${fiddles.join(". ")}: ${run.type("hint")}`;
  });
  expect(stuck).toEqual([]);
});
