// Turns the beats of a game with several players into events.
import type { RunData } from "../../core/data.js";
import { eventBy, type InputEvent, type OwnEvent, ownerOf } from "../../core/input.js";
import { inputOf } from "../../core/players.js";
import { type Beat, NO_ACTIONS } from "./moves.js";

/** What each player has down, by their index. One who is away has nothing at all. */
export type Holds = (Set<string> | undefined)[];

/** A copy of what the players of a run hold. */
export const holdsIn = (data: RunData): Holds =>
  data.players?.map(({ index, present }) => (present ? new Set(inputOf(data, index).held.keys()) : undefined)) ?? [];

/**
 * The events of a beat's first tick, by which it changes `holds`. A path may have been cut anywhere, so it leaves out
 * what could no longer happen, such as a press by one who has gone.
 */
export function eventsOfAll({ by = 0, hold, events = [], others = [] }: Beat, holds: Holds): InputEvent[] {
  const all: InputEvent[] = [];
  const send = (index: number, event: OwnEvent): void => {
    const held = holds[index];
    if ((event[0] === "join") === (held !== undefined)) return;
    if (event[0] === "join") holds[index] = new Set();
    if (event[0] === "leave") holds[index] = undefined;
    if (event[0] === "press") held?.add(event[1]);
    if (event[0] === "release") held?.delete(event[1]);
    all.push(eventBy(index, event));
  };
  const holdOnly = (index: number, actions: readonly string[]): void => {
    for (const action of holds[index] ?? []) if (!actions.includes(action)) send(index, ["release", action]);
    for (const action of actions) if (!holds[index]?.has(action)) send(index, ["press", action]);
  };
  for (const event of events) {
    // A recording's events say whose they are.
    if (event[0] === "player") send(...ownerOf(event));
    else send(by, event);
  }
  if (hold) holdOnly(by, hold);
  for (const part of others) {
    // A newcomer takes the next seat, and never leaves a gap.
    if (part.by > holds.length) continue;
    for (const event of part.events ?? []) send(part.by, ownerOf(event)[1]);
    if (part.hold) holdOnly(part.by, part.hold);
  }
  for (const index of hold ? holds.keys() : [])
    if (index !== by && !others.some((part) => part.by === index)) holdOnly(index, NO_ACTIONS);
  return all;
}
