import { type InputEvent, ownerOf } from "../../core/input.js";
import { newId } from "./store.js";

/** What is known of the run in play, from when it began or was loaded. It is plain data. */
export interface Sitting {
  /** The same for as long as a run is resumed, so that it is scored once. */
  run: string;
  id: string;
  /** When the player last gave it input. */
  playedAt: number;
  /** How many presses and lines it has had since it was the same as a save. */
  effort: number;
  /** Whether it holds play that no save does. */
  precious: boolean;
  /** Whether it has moved on since it was last kept. */
  unkept: boolean;
  /** The save that it was last kept as, or was resumed from. It may replace that without setting it aside. */
  kept?: string;
}

export const newSitting = (known?: Partial<Sitting>): Sitting => ({
  run: newId(),
  id: newId(),
  playedAt: 0,
  effort: 0,
  precious: false,
  unkept: false,
  ...known,
});

/** Notes a tick and its input. Moving the pointer is play only in a game that follows it, and never outranks a press elsewhere. */
export function notePlay(
  sitting: Sitting,
  events: readonly InputEvent[],
  followsPointer: boolean,
  now: () => number,
): void {
  // To come or go is not yet to play.
  WITH_PLAYERS: events = events.map((event) => ownerOf(event)[1]).filter(([type]) => !/join|leave/.test(type));
  const pressed = events.some(([type]) => type !== "point" && type !== "release");
  if (pressed) Object.assign(sitting, { playedAt: now(), effort: sitting.effort + 1 });
  sitting.precious ||= pressed || (followsPointer && events.some(([type]) => type === "point"));
  sitting.unkept ||= sitting.precious;
}
