import type { InputEvent } from "../../core/input.js";
import { resolveOptions } from "../../core/options.js";
import { applyEdit, type Edit, type Editable, type Path } from "../../state/edits.js";
import type { ReplayFile, TimedEvent } from "../../state/recorder.js";
import { openSave, optionsStillTaken, type SaveFile } from "../../state/save.js";
import { type RecordedStart, startIn } from "../../state/start.js";
import type { LiveRun } from "../player/live-run.js";

/** What an author did in a run. Unlike a replay it claims nothing about the result, so it outlasts edits to the code. */
export interface Journey {
  start: RecordedStart;
  /** Where it starts, if that is not the beginning. */
  save: SaveFile | undefined;
  events: TimedEvent[];
  edits: Edit[];
  ticks: number;
}

/** The input of a replay, without what it says of the result. */
export function journeyIn(replay: ReplayFile): Journey {
  const { save, events, edits = [], ticks } = replay;
  return { start: startIn(replay), save, events, edits, ticks };
}

/** Changes a value by hand, if it is there to be changed, and records that. */
export function edit({ engine, recorder }: LiveRun, path: Path, value: Editable): void {
  const { tick } = engine.data;
  if (!applyEdit(engine.flushed(), path, value)) return;
  recorder.edits.push([tick, path, value]);
  recorder.forgetHashesFrom(tick);
}

/** Puts a run at a journey's start. It throws if that is a save that the game can no longer open. */
export function beginJourney(run: LiveRun, { start, save }: Journey): void {
  const { definition } = run.engine;
  if (save) run.open(openSave(definition, save).data, save, []);
  else run.start({ ...start, options: resolveOptions(definition, optionsStillTaken(definition, start.options)) });
}

/** Plays the rest of a journey, as far as the rules now let it go. Nothing is stored. */
export function playOn(run: LiveRun, { events, edits, ticks }: Journey, editedUpTo = -1): void {
  const { engine } = run;
  const { actions } = engine.definition.owner;
  let [nextEvent, nextEdit] = [0, 0];
  while (!run.crash) {
    const { tick } = engine.data;
    for (; edits[nextEdit]?.[0] <= tick; nextEdit++)
      if (edits[nextEdit][0] > editedUpTo) edit(run, edits[nextEdit][1], edits[nextEdit][2]);
    if (tick >= ticks) return;
    const input: InputEvent[] = [];
    for (; events[nextEvent]?.[0] <= tick + 1; nextEvent++) {
      const [at, ...event] = events[nextEvent];
      const isGone = /^(press|release|push)$/.test(event[0]) && !actions.includes(event[1] as string);
      if (at > tick && !isGone) input.push(event);
    }
    if (!engine.takes(input)) return;
    run.play(input);
  }
}
