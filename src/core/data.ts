import type { Outcome, View } from "./game.js";
import type { InputData } from "./input.js";
import type { Entity } from "./objects.js";
import type { Options } from "./options.js";
import type { Timer } from "./timers.js";

/** The best scores in each table, highest first. */
export type HighScores = Record<string, number[]>;

/** Everything that enters a run at its start. With the input events, it decides all that follows. */
export interface Start {
  seed: number;
  options: Options;
  highScores: HighScores;
  /** What the next calls of `random.chance` give, in place of a draw. Absent unless the run was given some. */
  luck?: boolean[];
}

/** Two objects in contact, and the name of the rule that is waiting for them to part. */
export type Touch = [rule: string, first: Entity, second: Entity];

export interface SceneData {
  name: string;
  id: number;
  /** How many ticks it has run. */
  ticks: number;
  /** Oldest first. */
  objects: Entity[];
  /** In firing order. */
  timers: Timer[];
  camera: View | undefined;
  /** Absent until `onTouch` or `onPart` has had a contact. */
  touching?: Touch[];
}

/** Everything that a run knows. Saves store it as it is, so a change here is a change of format. */
export interface RunData extends Start {
  state: unknown;
  /** Bottom first. */
  scenes: SceneData[];
  tick: number;
  outcome: Outcome;
  random: Int32Array;
  input: InputData;
  /** The last id given to a timer or a scene. */
  lastId: number;
  /** Absent unless the game declares one. */
  profile?: object;
  /** What each scene's movers keep, by their turns. It is true only when just flushed, and hashes leave it out. */
  aside?: Record<number, unknown>[];
}
