import type { AnyGame } from "../../core/definition.js";
import { messageOf } from "../../core/errors.js";
import { replayWithNoInput } from "../../state/recorder.js";
import { optionsStillTaken, saveOf } from "../../state/save.js";
import { startOf } from "../../state/start.js";
import type { LiveRun } from "../player/live-run.js";
import type { Answer, Command } from "./messages.js";
import type { Timeline } from "./timeline.js";

export const canExplore = ({ guide, config }: AnyGame): boolean => Boolean(guide || config.commands);

/** What to ask of a searcher, for a search from the start or from the tick shown, or why that cannot be. */
export function requestFor(run: LiveRun, timeline: Timeline, { goal, from }: Command & { do: "search" }): Answer {
  const { definition } = run.engine;
  const { journey } = timeline;
  const refuse = (why: string): Answer => ({ is: "noSearch", why });
  if (from === "start") {
    const { seed, options, players } = journey.start;
    const start = {
      seed,
      options: { ...definition.options, ...optionsStillTaken(definition, options) },
      players: players?.length,
    };
    // A fault may need another seed, or other options.
    return { is: "search", request: goal === undefined ? {} : { goal, start } };
  }
  if (!run.playing)
    return refuse(
      `The run has ${run.crash ? "crashed" : "ended"} by this tick. Wind it back, or search from the start.`,
    );
  try {
    const data = run.engine.flushed();
    const save = saveOf(definition, data, { shape: run.shape });
    const load = { ...replayWithNoInput(definition, startOf(data), data.tick), save };
    return { is: "search", request: { goal, load }, lead: { journey, transcript: [...run.transcript] } };
  } catch (error) {
    return refuse(`This moment cannot be saved, so a search cannot start from it: ${messageOf(error)}.`);
  }
}
