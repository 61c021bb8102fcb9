import type { Rulebook } from "./rules/compile.js";
import { ROOM, type Values } from "./rules/guards.js";
import type { Command } from "./rules/rule.js";

/** The shortest walk to one of `goals` through rooms already seen, by moves that do nothing but move. */
export function findWalk(book: Rulebook, from: Values, goals: number[], seen: Set<number>): Command[] | undefined {
  const values = [...from];
  const arrivals = new Map<number, { from: number; command: Command } | undefined>([[from[ROOM], undefined]]);
  for (const room of arrivals.keys()) {
    if (goals.includes(room)) {
      const walk: Command[] = [];
      for (let step = arrivals.get(room); step; step = arrivals.get(step.from)) walk.unshift(step.command);
      return walk;
    }
    values[ROOM] = room;
    for (const direction of book.grammar.directions) {
      const command = { form: "go _", nouns: [direction] };
      if (!book.model.rooms[room].exits.has(direction) && book.namedRules(command).length === 0) continue;
      const rule = book.ruleFor(command, values);
      const [effect, ...more] = rule?.effects ?? [];
      if (rule?.end || rule?.noReturn || more.length > 0 || effect?.op !== "set" || effect.variable !== ROOM) continue;
      if (seen.has(effect.value) && !arrivals.has(effect.value)) arrivals.set(effect.value, { from: room, command });
    }
  }
  return undefined;
}
