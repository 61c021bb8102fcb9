import type { Outcome, Player, View } from "./game.js";
import type { Box } from "./geometry.js";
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

/** What a player comes with. */
export interface Entrant {
  name?: string;
  /** As `packLuggage` makes it. */
  profile?: string;
}

/** Who a run begins with, in a game that has `players`. */
export interface Party {
  /** Without them, it is the fewest that the game takes. */
  players?: Entrant[];
  /** True if each is at a machine of their own, with a whole screen and a profile. */
  online?: boolean;
}

/** A player as a run stores them. */
export interface PlayerData extends Player {
  name: string;
  present: boolean;
  /** Absent for one whose profile is the game's. */
  "@profile"?: object;
  /** Absent until the game chooses one. */
  "@area"?: Box;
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
  /** Each player's own. Absent until one is given a camera. */
  cameras?: (View | undefined)[];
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
  /** The first player's. */
  input: InputData;
  /** Absent, as `inputs` is, unless the game has `players`. */
  players?: PlayerData[];
  /** Those of the players after the first. */
  inputs?: InputData[];
  /** Absent unless the run began online. */
  online?: true;
  /** The last id given to a timer or a scene. */
  lastId: number;
  /** Absent unless the game declares one. */
  profile?: object;
  /** What each scene's movers keep, by their turns. It is true only when just flushed, and hashes leave it out. */
  aside?: Record<number, unknown>[];
}
