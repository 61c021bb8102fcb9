import { type Definition, type Game, type Message, message, type Player } from "tickwright";
import type { State as Well, Action as WellAction } from "../tetromino/types.js";

/** Tetromino's actions, but for the pause, which one player could not take without stopping the other. */
export type Action = Exclude<WellAction, "pause">;

/** Some rows of garbage with one hole, which can rise from the time `dueMs`. */
export interface Garbage {
  rows: number;
  hole: number;
  dueMs: number;
}

/** One player's half of the match. */
export interface Side {
  well: Well;
  /** How its own game stands. The match is judged once both sides have had their tick. */
  outcome: "playing" | "won" | "lost";
  /** What is on its way here, oldest first. */
  incoming: Garbage[];
  /** The rows that it has earned on this tick, and all that it has sent. */
  outgoing: number;
  sent: number;
  /** How many lots of garbage it has been sent. */
  lots: number;
  /** How long its player has been away, in the whole match. */
  awayMs: number;
}

export interface State {
  sides: Side[];
  /** The column of the hole in each lot of garbage, which is the same for both. */
  holes: number[];
  /** Nothing moves until this has run down. */
  countdownMs: number;
  /** The index of the player who won. After a draw there is none. */
  winner: number | undefined;
}

export type Versus = Game<State, Action>;
export type Rules = Definition<State, Action, Record<never, never>, object, [player: Player<Action>]>;

/** One of Tetromino's messages as this game sends it, with the index of the side that it is about. */
export const sided = <Payload>(name: Message<Payload>): Message<{ index: number; payload: Payload }> => message(name);

/** The whole seconds that are left of a countdown, as each begins. The last is 0. */
export const counted = message<number>("counted");
/** Garbage has come up under the stack of the side at an index. */
export const rose = message<number>("rose");
/** Garbage has set out for the side at an index. */
export const threatened = message<number>("threatened");
/** The match is over. */
export const decided = message("decided");
