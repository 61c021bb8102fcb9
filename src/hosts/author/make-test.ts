import type { AnyGame } from "../../core/definition.js";
import { Director } from "../../graphics/director.js";
import { drawingOf } from "../../graphics/show.js";
import { formatReplay, type ReplayFile } from "../../state/recorder.js";
import { LiveRun } from "../player/live-run.js";
import { beginJourney, type Journey, playOn } from "./journey.js";
import type { Log } from "./log.js";
import type { Answer } from "./messages.js";
import type { Timeline } from "./timeline.js";

/** Plays a journey as a test would. Its replay ends at the first fault, and says what that was. */
function record(game: AnyGame, journey: Journey): ReplayFile | undefined {
  const run = new LiveRun(game);
  run.engine.checksInvariants = true;
  try {
    beginJourney(run, journey);
  } catch {
    return undefined;
  }
  playOn(run, journey);
  if (game.screen) run.attempt(() => drawingOf(run.engine, new Director(), 1));
  return run.recorder.finish(run.crash);
}

const resultOf = (replay?: ReplayFile): string => JSON.stringify(replay?.fault?.kind ?? replay?.hashes.at(-1));

const fromSave = (state: string): string =>
  `It begins from the state ${state}, so adding a field will outdate it. A test of a run from a fresh start has no such limit.`;

/** A test of a fault that only a search can see, such as a NaN. Its own replay says what to look for. */
export function testOfFinding(replay: ReplayFile): Answer {
  const note = replay.save ? fromSave("that the search began from") : "";
  return { is: "test", replay: formatReplay(replay), fault: replay.fault?.message, note };
}

/**
 * A test of the run, up to the tick shown. One from the very start outlives more mends than one from the last edit, so
 * it is chosen if it comes to the same thing. It must be if an invariant was broken by then, since no mend could undo that.
 */
export function testOf(game: AnyGame, timeline: Timeline, log: Log): Answer | undefined {
  const { journey, recorded, tick, first, before } = timeline;
  // Invariants are checked after a tick, and so miss a change by hand until the next.
  const ticks = tick + +(log.brokeBy(tick) && recorded.edits.some(([at]) => at === tick));
  const recent = record(game, { ...recorded, ticks });
  const whole = before && record(game, { ...journey, ticks });
  const replay = whole && (log.brokeBy(first) || resultOf(whole) === resultOf(recent)) ? whole : recent;
  if (!replay) return undefined;
  const notes = [
    replay.fault &&
      replay.ticks !== recent?.ticks &&
      "It plays your input from the start under the code as it is now, so it goes wrong on another tick.",
    replay.save && fromSave(replay === whole ? "that was loaded" : `on tick ${first}`),
  ];
  return {
    is: "test",
    replay: formatReplay(replay),
    fault: replay.fault?.message,
    note: notes.filter(Boolean).join("\n"),
  };
}
