import type { Engine } from "../core/engine.js";
import { fail, messageOf } from "../core/errors.js";
import type { InputEvent } from "../core/input.js";
import { firstDifference } from "../state/difference.js";
import { Playback } from "../state/playback.js";
import { formatReplay, Recorder, replayWithNoInput } from "../state/recorder.js";
import type { SaveFile } from "../state/save.js";
import type { RecordedStart } from "../state/start.js";
import { heapOf } from "./faults.js";

/** The input of one tick, and through `before`, of all the earlier ones that had any. */
export interface Inputs {
  readonly tick: number;
  readonly events: readonly InputEvent[];
  readonly before: Inputs | undefined;
}

/** How a test's run came to be where it is. No part of it ever changes, so snapshots share it. */
export interface History {
  readonly start: RecordedStart;
  readonly save: SaveFile | undefined;
  /** The fields that it started with, which its saves record. */
  readonly shape: string[];
  readonly inputs: Inputs | undefined;
  /** The first tick that threw. */
  readonly threwOn: number | undefined;
}

function cannotReplay(how: string): never {
  return fail(
    `This run cannot be replayed: ${how}. A replay holds only input. If the test changed the state by hand, go on from simulate(game, { save: run.save() }). If not, the game keeps something outside its state, which fuzz can find.`,
  );
}

/** Plays a run again from its history, to work out its hashes and to be sure that the input alone leads there. */
export function replayOf(live: Engine, { start, save, inputs, threwOn }: History): string {
  const byTick = new Map<number, readonly InputEvent[]>();
  for (let at = inputs; at; at = at.before) byTick.set(at.tick, at.events);
  const { engine } = new Playback(live.definition, { ...replayWithNoInput(live.definition, start, 0), save }).begin();
  const recorder = new Recorder(engine, start, save);
  engine.checksInvariants = true;
  const next = (): readonly InputEvent[] => byTick.get(engine.data.tick + 1) ?? [];
  let crash: { error: unknown } | undefined;
  try {
    while (engine.data.tick < (threwOn ?? live.data.tick) && engine.takes(next())) recorder.step(next());
  } catch (error) {
    crash = { error };
  }
  const { tick } = engine.data;
  if (crash && tick !== threwOn)
    cannotReplay(`its input alone ends in a fault on tick ${tick} (${messageOf(crash.error)})`);
  if (!crash && threwOn !== undefined) cannotReplay(`it threw on tick ${threwOn}, but its input alone does not`);
  // A test may play on after a fault. Its replay ends there, so there is nothing to compare.
  const difference = crash && tick < live.data.tick ? undefined : firstDifference(heapOf(live), heapOf(engine));
  if (difference)
    cannotReplay(`${difference.path} is ${difference.one}, but its input alone makes that ${difference.other}`);
  return formatReplay(recorder.finish(crash));
}
