import type { Move } from "../moves.js";

/** Gives the moves of one attempt, one after each look. */
export type Player = Generator<Move, void>;

/** A way of playing. One that finds something is used again from there, so what suits a game spreads. */
export interface Style {
  /** Which sort of player it is. */
  readonly sort: string;
  /** True if it has an end in view, and is not to be stopped for finding nothing on the way. */
  readonly isErrand?: boolean;
  start(): Player;
}

/** The moves that can be made in one position. */
export interface Choices {
  readonly length: number;
  at(index: number): Move | undefined;
}

/** Some choices, and then some more. */
export const joined = (first: Choices, second: Choices): Choices => ({
  length: first.length + second.length,
  at: (i) => (i < first.length ? first.at(i) : second.at(i - first.length)),
});

/** The same choices, for the player at an index. */
export const madeBy = (by: number, { length, at }: Choices): Choices => ({
  length,
  at: (i) => at(i)?.map((beat) => ({ ...beat, by })),
});
