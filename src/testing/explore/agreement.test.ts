// The explorer against a plain search through real play, on small worlds made at random.
import { defineAdventure } from "tickwright/adventure";
import { explore } from "tickwright/testing";
import { expect, test } from "vitest";
import { lockAndKey } from "../../../bench/worlds.js";
import { plainSearch } from "../../../tests/helpers/plain-search.js";
import { randomCave, randomWorld } from "../../../tests/helpers/random-world.js";
import { valuesOf } from "../../adventure/position.js";
import { compileWorld } from "../../adventure/rules/compile.js";
import { Budget } from "./budget.js";
import { Prover } from "./early/prover.js";
import { Relaxed } from "./early/relaxed.js";
import { scout } from "./early/scout.js";
import { blursOf, Chart } from "./proof/chart.js";
import { guidedDeadEnd, guidedWin } from "./proof/guided.js";
import { Moves } from "./proof/moves.js";
import { project } from "./proof/projection.js";
import { Space } from "./proof/space.js";
import { Outline } from "./rules/outline.js";

const FIRST = Number(process.env.FIRST_SEED ?? 0);
const SEEDS = Number(process.env.SEEDS ?? 200);

function checkReport(world, game, truth) {
  const report = explore(game);
  const { win, deadEnd, luck } = report;
  expect({ ...report, win: win?.length ?? null, deadEnd: deadEnd?.length ?? null }).toMatchObject(truth.verdict);
  if (win) expect(truth.follow(win, luck.win).at(-1).outcome).toBe("won");
  if (deadEnd?.length) {
    const steps = truth.follow(deadEnd, luck.deadEnd);
    expect(steps.map(({ isDead }) => isDead)).toEqual(deadEnd.map((_, i) => i === deadEnd.length - 1));
    expect([steps.at(-1).meant, report.deadEndMeant, report.deadEndExact]).toEqual([report.ok, report.ok, true]);
  }
  const labels = ["rules", "everyTurn"].flatMap((key) =>
    (world[key] ?? []).flatMap(({ say }) => /<(.*)>/.exec(say)?.[1] ?? []),
  );
  if (labels.length > 0)
    expect(report.unusedRules.map((label) => label.split(" ")[0])).toEqual(
      labels.filter((label) => !truth.said.has(label)),
    );
  expect(report.unreachedRooms).toEqual(Object.keys(world.rooms).filter((room) => !truth.visited.has(room)));
  expect(report.noWayBack.map(({ from, to }) => `${from} ${to}`).sort()).toEqual(truth.oneWay);
  // A rule may hand something over for only part of a turn, which play does not show.
  const unheld = Object.entries(world.items).flatMap(([id, item]) =>
    item.fixed || item.scenery || truth.held.has(id) ? [] : id,
  );
  const mayBeBrief = /"(wear|everyTurn":\[\{|after|move":\{[^}]*"player")/.test(JSON.stringify(world));
  expect(mayBeBrief ? unheld.filter((id) => report.unheldItems.includes(id)) : unheld).toEqual(report.unheldItems);
  return report;
}

/** Small worlds are finished before the early provers have a turn, so they are run here by themselves. */
function checkEarly(world, truth, seen) {
  const book = compileWorld(world);
  const budget = new Budget(60, 2000, () => {});
  const outline = new Outline(book, budget);
  const prover = new Prover(outline, new Relaxed(outline, budget), 1e8);
  budget.finish(prover.relaxed.dropFatalRules());
  const follow = (turns) =>
    truth.follow(
      turns.map(({ command }) => book.lineFor(command)),
      turns.flatMap(({ luck }) => luck),
    );
  const found = { winnable: null, deadEnd: undefined };
  const findings = {
    win: (turns) => (found.winnable = follow(turns).at(-1).outcome === "won"),
    hopeless: () => (found.winnable = false),
    deadEnd(deadEnd) {
      const steps = follow((found.deadEnd = deadEnd).turns);
      const fatal = steps.findIndex(({ isDead }) => isDead);
      expect(steps.at(-1).isDead).toBe(true);
      if (deadEnd.exact) expect([fatal, steps[fatal].meant]).toEqual([steps.length - 1, deadEnd.meant]);
      if (!deadEnd.meant) expect(truth.verdict.ok).toBe(false);
    },
  };
  budget.finish(scout(prover, findings));
  expect(found.winnable).toBe(truth.verdict.winnable);
  seen.foundEarly += Number(found.deadEnd !== undefined);

  for (const [i, { position, isDead }] of truth.positions.entries()) {
    const values = valuesOf(book.model, position, book.start);
    const isProven = prover.relaxed.isDead(values);
    if (isProven) expect(isDead).toBe(true);
    seen.provenDead += Number(isProven && truth.verdict.winnable);
    if (i % 20 === 0) expect(budget.finish(prover.judge(values)) === "none").toBe(isDead);
  }

  const moves = new Moves(outline, prover.relaxed, false, budget);
  const chart = new Chart(moves, budget);
  seen.clocked += moves.levels.clocks.size;
  seen.finishLines += Number(moves.alive.level >= 0);
  seen.guesses += blursOf(moves, chart, budget).length - 1;
  for (const kept of [0, 1]) {
    const isProven = project(moves, chart, budget, [kept]);
    for (const { position, isDead } of truth.positions) {
      const values = valuesOf(book.model, position, book.start);
      if (isProven?.(values)) expect(isDead).toBe(true);
      seen.projected += Number(Boolean(isProven?.(values)) && !prover.relaxed.isDead(values));
    }
  }

  if (!truth.verdict.winnable) return;
  const space = Space.of(moves, chart, budget);
  expect(`${space.count(space.dead)}`).toBe(truth.verdict.deadStates);
  expect(follow(guidedWin(prover, space)).at(-1).outcome).toBe("won");
  if (truth.verdict.deadEnd === null) return;
  const steps = follow(guidedDeadEnd(prover, moves.levels, space, !truth.verdict.ok, []));
  expect([steps.findIndex(({ isDead }) => isDead), steps.at(-1).meant]).toEqual([steps.length - 1, truth.verdict.ok]);
}

function keysIn(value, counts) {
  for (const key of new Set(JSON.stringify(value).match(/(?<=")[\w$]+(?=":)/g))) counts[key] = (counts[key] ?? 0) + 1;
}

function checkSeeds(make, count, mostStates) {
  const tallies = "judged winnable stuck excused lucky foundEarly provenDead projected clocked finishLines guesses";
  const seen = { ...Object.fromEntries(tallies.split(" ").map((name) => [name, 0])), keys: {} };
  for (let seed = FIRST; seed < FIRST + count; seed++) {
    const { world, lines } = make(seed);
    try {
      const game = defineAdventure(world);
      const truth = plainSearch(game, lines, mostStates);
      if (!truth) continue;
      const { winnable, deadStates, ok, luck } = checkReport(world, game, truth);
      checkEarly(world, truth, seen);
      keysIn(world, seen.keys);
      seen.judged++;
      seen.winnable += winnable;
      seen.stuck += winnable && deadStates !== "0";
      seen.excused += deadStates !== "0" && ok;
      seen.lucky += luck.win.includes(true);
    } catch (error) {
      error.message += `\nFIRST_SEED=${seed} SEEDS=1 repeats it, with ${JSON.stringify(world)}`;
      throw error;
    }
  }
  return seen;
}

const KEYS =
  `carryLimit dark door hidden else chance once set add move open lock wear end noReturn goto after $loot locked key
  fixed scenery holds surface light wearable worn kind weakness route walks lingers follows topics start clock in carrying wearing here
  flag at atLeast atMost handsFull not any all`.split(/\s+/);

test("on worlds from the whole format, the counts, routes, lists and early verdicts agree with real play", () => {
  const seen = checkSeeds(randomWorld, SEEDS, Number(process.env.MOST_STATES ?? 120));
  expect(KEYS.filter((key) => !(seen.keys[key] >= 3))).toEqual([]);
  expect(seen.judged).toBeGreaterThan(SEEDS * 0.7);
  expect(seen.winnable).toBeGreaterThan(SEEDS * 0.3);
  expect(seen.stuck).toBeGreaterThan(SEEDS * 0.07);
  expect(seen.foundEarly).toBeGreaterThan(seen.stuck * 0.8);
  expect(
    Math.min(seen.clocked, seen.finishLines, seen.excused, seen.lucky, seen.provenDead / 30, seen.projected / 10),
  ).toBeGreaterThan(2);
});

test("so they do in caves, where rooms that only a lamp or a pillow tells apart are taken together", () => {
  const { stuck, guesses } = checkSeeds(randomCave, Math.ceil(SEEDS / 12), 2000);
  expect(Math.min(stuck, guesses)).toBeGreaterThan(5);
});

test.each([{}, { carryLimit: 1 }, { oneWay: true }, { carryLimit: 1, oneWay: true, bushy: true }])(
  "and in a lock-and-key world: %j",
  (options) => {
    const world = lockAndKey({ rooms: 5, items: 2, ...options });
    const game = defineAdventure(world);
    const ways = ["north", "south", "east", "west"];
    const lines = [
      ...ways,
      ...ways.map((way) => `unlock ${way} door`),
      "ring bell",
      ...[0, 1].flatMap((i) => [`take key${i}`, `drop key${i}`]),
    ];
    checkReport(world, game, plainSearch(game, lines));
  },
);
