import type { Entrant } from "../../core/data.js";
import type { AnyGame } from "../../core/definition.js";
import type { Engine } from "../../core/engine.js";
import { type InputEvent, ownerOf } from "../../core/input.js";
import { clamp } from "../../core/maths.js";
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

/** Those who began a run, or as near to that as the game now allows. */
export function partyFor({ players: range }: AnyGame, party: Entrant[] = []): Entrant[] | undefined {
  return range && Array.from({ length: clamp(party.length, range.min, range.max) }, (_, i) => party[i] ?? {});
}

/** Whether the game, as it is now, still has the player and the action of an event. */
function stillTakes({ definition, data }: Engine, event: InputEvent): boolean {
  const [index, [type, action]] = ownerOf(event);
  const { players, takesNewcomers, owner } = definition;
  if (index >= (players?.max ?? 1)) return false;
  if (type === "join") return data.players?.[index] !== undefined || takesNewcomers;
  if (type === "leave") return players !== undefined;
  return !/^(press|release|push)$/.test(type) || owner.actions.includes(action as string);
}

/** Puts a run at a journey's start. It throws if that is a save that the game can no longer open. */
export function beginJourney(run: LiveRun, { start, save }: Journey): void {
  const { definition } = run.engine;
  if (save) run.open(openSave(definition, save).data, save, []);
  else
    run.start({
      ...start,
      players: partyFor(definition, start.players),
      options: resolveOptions(definition, optionsStillTaken(definition, start.options)),
    });
}

/** Plays the rest of a journey, as far as the rules now let it go. Nothing is stored. */
export function playOn(run: LiveRun, { events, edits, ticks }: Journey, editedUpTo = -1): void {
  const { engine } = run;
  let [nextEvent, nextEdit] = [0, 0];
  while (!run.crash) {
    const { tick } = engine.data;
    for (; edits[nextEdit]?.[0] <= tick; nextEdit++)
      if (edits[nextEdit][0] > editedUpTo) edit(run, edits[nextEdit][1], edits[nextEdit][2]);
    if (tick >= ticks) return;
    const input: InputEvent[] = [];
    for (; events[nextEvent]?.[0] <= tick + 1; nextEvent++) {
      const [at, ...event] = events[nextEvent];
      if (at > tick && stillTakes(engine, event)) input.push(event);
    }
    if (!engine.takes(input)) return;
    run.play(input);
  }
}
