// Input as a search thinks of it: what is held and for how long. Unlike a list of events, it can be cut anywhere.
import type { InputEvent } from "../../core/input.js";
import type { TimedEvent } from "../../state/recorder.js";

/** Some ticks, with input on the first of them alone. */
export interface Beat {
  /** The actions that are down throughout. Without it, they stay as they were. */
  readonly hold?: readonly string[];
  /** What happens before those go down or up. */
  readonly events?: readonly InputEvent[];
  readonly ticks: number;
  /** In a game with players, whose input that is. Until it is played, it is that of whoever made the move before. */
  readonly by?: number;
  /** What the rest do meanwhile. Those who are left out let go of everything, if the beat has a `hold`. */
  readonly others?: readonly Part[];
}

/** One player's share of a beat that another leads. */
export interface Part extends Pick<Beat, "hold" | "events"> {
  readonly by: number;
}

/** What is played between two looks at the state. */
export type Move = readonly Beat[];

interface Held {
  has(action: string): boolean;
  keys(): Iterable<string>;
}

export const NO_EVENTS: readonly InputEvent[] = [];
export const NO_ACTIONS: readonly string[] = [];

export const typed = (line: string): Move => [{ events: [["line", line]], ticks: 1 }];

export const wait = (ticks: number): Move => [{ hold: NO_ACTIONS, ticks }];

/** It is down for a whole tick, so that a game which asks what is held sees it too. */
export const tap = (action: string, gap: number): Move => [{ hold: [action], ticks: 1 }, ...wait(gap)];

/** It takes no time, and the moves after it are by the player at an index. */
export const handOver = (by: number): Move => [{ by, ticks: 0 }];

/** A move with only the input of the player who leads it. */
export const alone = (move: Move): Move =>
  move.some(({ others }) => others) ? move.map(({ others, ...beat }) => beat) : move;

export const ticksOf = (move: Move): number => move.reduce((sum, { ticks }) => sum + ticks, 0);

/** The events of a beat's first tick. */
export function eventsOf({ hold, events = NO_EVENTS }: Beat, held: Held): readonly InputEvent[] {
  if (!hold) return events;
  const all = [...events];
  for (const action of held.keys()) if (!hold.includes(action)) all.push(["release", action]);
  for (const action of hold) if (!held.has(action)) all.push(["press", action]);
  return all;
}

/** Gives the events of one beat after another, for a lone player who begins with some actions down. */
export function eventsFrom(down: Iterable<string>): (beat: Beat) => readonly InputEvent[] {
  const held = new Set(down);
  return (beat) => {
    const events = eventsOf(beat, held);
    for (const event of events) {
      if (event[0] === "press") held.add(event[1]);
      if (event[0] === "release") held.delete(event[1]);
    }
    return events;
  };
}

/** The events of some moves that begin after tick `from`, up to tick `to`. */
export function timedEvents(
  moves: readonly Move[],
  eventsIn: (beat: Beat) => readonly InputEvent[],
  from: number,
  to: number,
): TimedEvent[] {
  const timed: TimedEvent[] = [];
  let tick = from + 1;
  for (const beat of moves.flat()) {
    for (const event of tick <= to ? eventsIn(beat) : NO_EVENTS) timed.push([tick, ...event]);
    tick += beat.ticks;
  }
  return timed;
}

export function eventsByTick(timed: readonly TimedEvent[]): Map<number, InputEvent[]> {
  const byTick = new Map<number, InputEvent[]>();
  for (const [tick, ...event] of timed) byTick.get(tick)?.push(event) ?? byTick.set(tick, [event]);
  return byTick;
}

const LONGEST_RECORDED_MOVE = 12;

/** A recording's input from after tick `from` to tick `to`, as moves. */
export function movesOf(timed: readonly TimedEvent[], from: number, to: number): Move[] {
  const moves: Move[] = [];
  const byTick = eventsByTick(timed);
  for (let tick = from + 1; tick <= to; ) {
    const events = byTick.get(tick);
    let ticks = 1;
    while (ticks < LONGEST_RECORDED_MOVE && tick + ticks <= to && !byTick.has(tick + ticks)) ticks++;
    moves.push([{ events, ticks }]);
    tick += ticks;
  }
  return moves;
}
