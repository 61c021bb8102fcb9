// What a player is told of a room and a match.
import type { MemberView, RoomView } from "../../online/protocol.js";
import type { OnlineSession } from "./session.js";

/** A wait shorter than this is not worth a word. */
const NOTICED_SECONDS = 0.5;

const listOf = (names: string[]): string => new Intl.ListFormat("en").format(names);

/** A code in groups of four, from the right, to be read out. */
export const spaced = (code: string): string => code.replace(/(?<=.)(?=(.{4})+$)/g, "-");

/** A code as it was typed, or from a link that holds one. */
export const codeIn = (typed: string): string =>
  (/[?&]room=([^&#]*)/.exec(typed)?.[1] ?? typed).replace(/[^a-z\d]/gi, "").toUpperCase();

/** What a member is called: as they chose, or as the game will call them. */
export function nameOf({ members, waiting }: RoomView, member: MemberView): string {
  const players = members.filter(({ connected, watch }) => connected && !watch);
  const seat = waiting && players.includes(member) ? players.indexOf(member) : member.seat;
  return member.name || (seat === undefined ? "Someone" : `Player ${seat + 1}`);
}

/** The other players who have asked for a rematch, or those who have not. */
export function othersWho(room: RoomView, ready: boolean): string {
  const others = room.members.filter((each, i) => i !== room.you && each.connected && each.seat !== undefined);
  return listOf(others.filter((each) => each.ready === ready).map((each) => nameOf(room, each)));
}

/** What is amiss with a match that is not over, if anything. */
export function holdUp({ peer, match, definition }: OnlineSession): string | undefined {
  if (peer?.status === "reconnecting") return "The connection was lost. Trying to get back…";
  if (!match || match.over) return undefined;
  const { room } = peer ?? {};
  const broken = room?.members.flatMap((each) => (each.broken ? nameOf(room, each) : [])) ?? [];
  if (broken.length > 0) return `The game has stopped for ${listOf(broken)}. The menu has a rematch.`;
  if (match.catchingUp) return "Catching up…";
  if (match.waited < NOTICED_SECONDS * definition.tickRate) return undefined;
  return `Waiting for ${listOf(match.awaited.map(match.nameOf)) || "the relay"}…`;
}

/** What has changed in a room during a match, in a sentence. Unless it is `underWay`, its ending says who wants another. */
export function newsOf(before: RoomView, now: RoomView, underWay: boolean): string | undefined {
  const watchers = ({ members }: RoomView): MemberView[] => members.filter(({ seat }) => seat === undefined);
  for (const [i, member] of now.members.entries()) {
    if (i === now.you || member.seat === undefined) continue;
    const was = before.members.find(({ seat }) => seat === member.seat);
    const name = nameOf({ ...now, waiting: false }, member);
    if (was?.connected !== member.connected)
      return `${name} ${!was ? "has joined" : member.connected ? "is back" : "has left"}.`;
    if (underWay && member.ready && !was.ready) return `${name} wants a rematch.`;
  }
  const [newest] = watchers(now).slice(watchers(before).length).reverse();
  return newest && `${nameOf(now, newest)} is watching.`;
}
