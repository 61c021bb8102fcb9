import { defineGame } from "tickwright";
import { assertReplay, simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { beginJourney, journeyIn, playOn } from "../src/hosts/author/journey.js";
import { LiveRun } from "../src/hosts/player/live-run.js";
import { Playback, parseReplay } from "../src/state/playback.js";
import { formatReplay } from "../src/state/recorder.js";
import { recordedOutset } from "../src/testing/search/starts.js";
import { Walker } from "../src/testing/search/walker.js";
import { record } from "../src/testing/search/win.js";
import { work } from "../src/testing/slices.js";

/** It has a guide, as an adventure does, and notes the format that each of its moments was played under. */
const game = defineGame({ name: "echo", setup: ({ replayFormat }) => ({ formats: [replayFormat] }) });
game.onLine(({ state, replayFormat }) => void state.formats.push(replayFormat));
game.guide = { recap: () => "", labels: {} };

const fresh = simulate(game);
fresh.type("look");
const old = record(game, { ...parseReplay(fresh.replay()), formatVersion: 1 });

test("a new run of an adventure is played and written as format 2", () => {
  expect(fresh.state.formats).toEqual([2, 2]);
  expect(JSON.parse(fresh.replay()).formatVersion).toBe(2);
  assertReplay(game, fresh.replay());
});

test("a version 1 replay is played, sought and recorded again as version 1", () => {
  const playback = new Playback(game, old).begin();
  for (const tick of [1, 0, 1]) playback.seek(tick);
  expect(playback.engine.data.state.formats).toEqual([1, 1]);
  expect(old.formatVersion).toBe(1);
  assertReplay(game, formatReplay(old));
  expect(() => assertReplay(game, formatReplay({ ...old, formatVersion: 2 }))).toThrow("drifts");
});

test("a search that goes on from one stays in version 1", () => {
  const { origin, moves } = recordedOutset(game, old);
  const walker = new Walker(game, origin);
  work(walker.goTo(walker.root), 5000);
  for (const move of moves) work(walker.play(move), 5000);
  expect(walker.engine.data.state.formats).toEqual([1, 1]);
  expect(walker.replayTo(walker.at).formatVersion).toBe(1);
});

test("a live run that goes on from one stays in version 1, and the next run does not", () => {
  const run = new LiveRun(game);
  beginJourney(run, journeyIn(old));
  playOn(run, journeyIn(old));
  run.play([["line", "look"]]);
  expect([run.engine.data.state.formats, JSON.parse(run.replay()).formatVersion]).toEqual([[1, 1, 1], 1]);
  run.start({ seed: 1, options: {}, highScores: {} });
  expect([run.engine.data.state.formats, JSON.parse(run.replay()).formatVersion]).toEqual([[2], 2]);
});

test("a save is version 1, and plays on under the newest format", () => {
  const save = fresh.save();
  const run = simulate(game, { save });
  run.type("look");
  expect(run.state.formats.at(-1)).toBe(2);
  expect([save, run.replay()].map((text) => JSON.parse(text).formatVersion)).toEqual([1, 2]);
  expect(() => simulate(game, { save: save.replace('"formatVersion": 1', '"formatVersion": 2') })).toThrow("newer");
});
