// Who takes part in a replay.
import { eventBy, type InputEvent, ownerOf } from "../../core/input.js";
import type { ReplayFile, TimedEvent } from "../../state/recorder.js";

/** Whose an event of a replay is, and what they did. */
export const ownerIn = ([, ...event]: TimedEvent): ReturnType<typeof ownerOf> => ownerOf(event as InputEvent);

/** How many of a replay's events are each player's. A game that has no `players` gets no such field. */
export function inputsByPlayerIn({ players, events }: ReplayFile): { inputsByPlayer?: number[] } {
  const owners = events.map((event) => ownerIn(event)[0]);
  // One that begins from a save does not list its players.
  if (!players && !owners.some(Boolean)) return {};
  const length = owners.reduce((most, index) => Math.max(most, index + 1), players?.length ?? 0);
  return { inputsByPlayer: Array.from({ length }, (_, index) => owners.filter((each) => each === index).length) };
}

/** Who leaves in a replay, which is often all that a fault needs. With no one, there is no such field. */
export function leaversIn({ events }: ReplayFile): { leavers?: number[] } {
  const leavers = new Set(events.map(ownerIn).flatMap(([index, [type]]) => (type === "leave" ? index : [])));
  return leavers.size > 0 ? { leavers: [...leavers] } : {};
}

/** Whether someone joins a replay with an empty seat before theirs, as no one does in play. */
export function skipsSeat({ players, events }: ReplayFile): boolean {
  let seats = players?.length ?? Infinity;
  for (const [index, [type]] of players ? events.map(ownerIn) : []) {
    if (type === "join" && index > seats) return true;
    if (type === "join" && index === seats) seats++;
  }
  return false;
}

/** A replay without one of its players, in which those after them have moved up a seat. */
export function without(replay: ReplayFile, gone: number): ReplayFile {
  const events = replay.events.flatMap((event): TimedEvent[] => {
    const [index, own] = ownerIn(event);
    return index === gone ? [] : [[event[0], ...eventBy(index > gone ? index - 1 : index, own)]];
  });
  return { ...replay, players: replay.players?.filter((_, index) => index !== gone), events };
}
