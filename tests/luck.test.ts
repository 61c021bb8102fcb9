import { defineGame } from "tickwright";
import { assertReplay, simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { beginJourney, journeyIn, playOn } from "../src/hosts/author/journey.js";
import { LiveRun } from "../src/hosts/player/live-run.js";
import { Playback, parseReplay } from "../src/state/playback.js";
import { recordedOutset } from "../src/testing/search/starts.js";

/** Left to draw, it is as good as never lucky. */
const dice = defineGame({
  name: "dice",
  setup: ({ random }) => ({ rolls: [random.chance(1e-9)], draws: [] }),
}).onLine(({ state, random }, line) => {
  if (line === "roll") state.rolls.push(random.chance(1e-9));
  else state.draws.push(random.next());
});

function played(options, ...lines) {
  const run = simulate(dice, options);
  for (const line of lines) run.type(line);
  return run;
}

test("each chance takes the next of a run's luck, from setup on, and draws once that has run out", () => {
  const luck = [true, false, true];
  expect(played({ luck }, "roll", "roll", "roll").state.rolls).toEqual([true, false, true, false]);
  expect(luck).toEqual([true, false, true]);
});

test("luck draws nothing, and other draws take none of it", () => {
  const { state } = played({ luck: [true, true, true] }, "draw", "roll", "draw", "roll");
  expect(state.rolls).toEqual([true, true, true]);
  expect(state.draws).toEqual(played({ luck: [false] }, "draw", "draw").state.draws);
});

test("what is left of it is in snapshots, saves and hashes", () => {
  const run = played({ luck: [false, false, true] }, "roll");
  const snapshot = run.snapshot();
  const loaded = simulate(dice, { save: run.save() });
  expect(run.hash()).not.toBe(played({ luck: [false, false, false] }, "roll").hash());
  run.type("roll");
  for (const each of [run.restore(snapshot), loaded]) {
    each.type("roll");
    expect(each.state.rolls).toEqual([false, false, true]);
    assertReplay(dice, each.replay());
    expect(JSON.parse(each.replay()).formatVersion).toBe(2);
    expect(JSON.parse(each.save()).formatVersion).toBe(1);
  }
});

test("a run without luck has no word of it in its files", () => {
  const run = played({}, "roll");
  expect(run.save() + run.replay()).not.toContain("luck");
  expect(JSON.parse(run.replay()).formatVersion).toBe(1);
});

test("luck can be given to a save", () => {
  const run = played({ save: played({}, "roll").save(), luck: [true] }, "roll");
  expect(run.state.rolls).toEqual([false, false, true]);
  assertReplay(dice, run.replay());
});

test("a replay has all of its luck when it is sought, searched from or played again in dev", () => {
  const luck = [false, true, true];
  const replay = parseReplay(played({ luck }, "roll", "roll").replay());
  expect(replay.luck).toEqual(luck);

  const playback = new Playback(dice, replay).begin();
  for (const tick of [2, 0, 2]) playback.seek(tick);
  expect(playback.engine.data.state.rolls).toEqual(luck);

  expect(recordedOutset(dice, replay).origin).toMatchObject({ luck, formatVersion: 2 });

  const live = new LiveRun(dice);
  beginJourney(live, journeyIn(replay));
  playOn(live, journeyIn(replay));
  expect(parseReplay(live.replay())).toEqual(replay);
});

test.each([
  [{ win: [true] }, "give report.luck.win"],
  [true, "such as [true, false], not true"],
  [[true, 1], "luck[1] is 1"],
  [Array(1), "luck[0] is undefined"],
])("%j is refused as luck", (luck, message) => {
  expect(() => simulate(dice, { luck })).toThrow(message);
});

test.each([
  [{ luck: [1] }, "its luck is not a list of true and false"],
  [{ formatVersion: 1 }, "needs a formatVersion of 2"],
  [{ formatVersion: 3 }, "from a newer Tickwright"],
])("a replay with %j is refused", (change, message) => {
  const replay = JSON.parse(played({ luck: [true] }).replay());
  expect(() => parseReplay(JSON.stringify({ ...replay, ...change }))).toThrow(message);
});
