import type { AnyGame } from "../../core/definition.js";
import type { Game } from "../../core/game.js";
import { Playback } from "../../state/playback.js";
import { Recorder, type ReplayFile } from "../../state/recorder.js";
import { examine } from "../examine.js";
import { whyUnsaveable } from "../faults.js";
import { type Job, OWN_WORK, work } from "../slices.js";
import { expectOnlyReads, goalOf } from "./hints.js";
import { HANG_MS, type Judge } from "./judge.js";
import { eventsByTick } from "./moves.js";
import type { Search } from "./search.js";
import type { Moment } from "./walker.js";

/** A recording that has been seen to reach the goal in a fresh game. */
export type Win = ReplayFile;

type Goal = string | ((game: Game) => unknown);

/** Shortening a win takes this much effort, and a share of what finding it took. */
const POLISH = { least: 400_000, share: 0.5, most: 2_000_000 };

/** Plays some input in a fresh game, with no traps, and records it up to the goal. */
export function record(game: AnyGame, input: ReplayFile, goal?: Goal): ReplayFile | undefined {
  const playback = new Playback(game, input);
  const { engine } = playback;
  const events = eventsByTick(input.events);
  const arrived = goal ? goalOf(engine, goal) : () => false;
  let replay: ReplayFile | undefined;
  function* play(): Job {
    const recorder = new Recorder(playback.begin().engine, input, input.save);
    engine.checksInvariants = true;
    while (!arrived() && !playback.done) {
      recorder.step(events.get(engine.data.tick + 1) ?? []);
      yield;
    }
    const isThere = !goal || arrived();
    yield OWN_WORK;
    if (isThere) replay = recorder.finish();
  }
  try {
    if (work(play(), 5 * HANG_MS) === "hung") engine.recover();
  } catch {
    // Then it is no recording of what the search saw, and the judge can say why.
  }
  return replay;
}

/** Makes a path to the goal short and calm, and checks it afresh. If it does not hold, the judge is told. */
export function recordWin(
  search: Search,
  arrival: Moment,
  fresh: () => AnyGame,
  goal: Goal,
  judge: Judge,
  goesOn: () => boolean,
): Win | undefined {
  const { walker } = search;
  const polisher = search.polisher(arrival, { isMet: () => walker.arrived, isMetBy: () => false });
  const effort = Math.min(POLISH.most, POLISH.least + POLISH.share * walker.effort);
  if (work(polisher.shorten(effort), judge.hangMs, goesOn) === "hung") walker.engine.recover();
  if (work(polisher.slowDown(), judge.hangMs) === "hung") walker.engine.recover();
  for (const moment of new Set([polisher.best, arrival])) {
    const replay = record(fresh(), walker.replayTo(moment), goal);
    const verdict = replay && examine(fresh(), replay, { hangMs: 5 * HANG_MS });
    if (verdict?.fault) judge.confirm({ fault: verdict.fault, search, moment });
    else if (verdict && !verdict.drift) return replay;
  }
  if (!whyUnsaveable(walker.engine)) expectOnlyReads(walker.engine, goal);
  judge.probe(search, walker.replayTo(arrival));
  return undefined;
}
