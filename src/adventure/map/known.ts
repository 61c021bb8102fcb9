import type { Rulebook } from "../rules/compile.js";
import { exitsNow } from "../rules/describe.js";
import { holds, ROOM, type Values } from "../rules/guards.js";
import { wordsOf } from "../world/names.js";
import type { Link } from "./layout.js";

/**
 * The links on a player's map: from each room that they have been in, the exits that its text would list now, and any
 * rule for a direction that always leads to another such room. An exit that leads nowhere for now has a `to` of -1.
 */
export function knownLinks({ model, grammar }: Rulebook, links: Link[], visited: number[], values: Values): Link[] {
  const seen = new Set(visited);
  const there = [...values];
  const exits = [...seen].flatMap((from) => {
    there[ROOM] = from;
    return exitsNow(model, there).map(({ direction: word, to = -1, door }): Link => {
      const ways = model.rooms[from].exits.get(word) ?? [];
      // To show that an open way has a condition would give that away.
      const conditional = to < 0 || !ways.some((way) => way.to === to && holds(way.guard, there));
      return {
        from,
        to,
        word,
        conditional,
        door: door && { name: door.name, isOpen: there[door.lid?.open ?? -1] === 1 },
      };
    });
  });
  const jumps = links.filter(
    ({ from, to, word, isRule, conditional }) =>
      isRule && !conditional && grammar.directionIn(wordsOf(word)) !== undefined && seen.has(from) && seen.has(to),
  );
  return [...exits, ...jumps];
}
