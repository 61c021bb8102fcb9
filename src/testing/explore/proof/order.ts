import { type Guard, ROOM } from "../../../adventure/rules/guards.js";
import type { Rule, Stages } from "../../../adventure/rules/rule.js";
import type { Relaxed } from "../early/relaxed.js";
import { variablesIn } from "../rules/guards.js";
import { acts, isSilent, type Outline, roomAfter, rulesIn } from "../rules/outline.js";

/** Stands for the count of what is carried, which is no variable of the world's. */
export const LOAD = -1;

/** The variable at each level, lowest first, and those of them that doors depend on. */
export interface Order {
  variables: number[];
  gates: Set<number>;
}

/** What one rule and its sequels look at and change. */
interface Touch {
  reads: Set<number>;
  writes: Set<number>;
  walks: boolean;
}

/** A variable that the moves of this many things touch, as a lamp is by every `take` in the dark, belongs to none of them. */
const SHARED_BY = 3;

const writesOf = (rules: Iterable<Rule>): Set<number> =>
  new Set([...rules].flatMap(({ effects }) => effects.flatMap(({ variable }) => (variable === ROOM ? [] : variable))));

function guardsOf(outline: Outline, stages: Stages, rooms: number[]): Guard[] {
  const lists = [...stages, ...[...rulesIn(stages)].flatMap(({ next }) => next ?? [])];
  return lists.flatMap((list) =>
    list.every(isSilent) ? [] : rooms.flatMap((room) => outline.choicesOf(list, room).map(({ guard }) => guard)),
  );
}

function touchesOf(outline: Outline): Touch[] {
  return outline.options.flat().flatMap(({ choices, room }) =>
    choices.flatMap(({ rule }, i) => {
      if (rule.end || !acts(rule)) return [];
      const toRoom = roomAfter(rule, room);
      const own = choices.slice(0, i + 1).map(({ guard }) => guard);
      const reads = variablesIn(rule.next ? [...own, ...guardsOf(outline, rule.next, [toRoom])] : own);
      const all = rule.next ? [...rulesIn([[rule]])] : [rule];
      return { reads, writes: writesOf(all), walks: all.some((each) => roomAfter(each, room) !== room) };
    }),
  );
}

/**
 * An order for the levels that keeps diagrams small. From the bottom: what `everyTurn` works on, so that a clock is
 * one shared bound below each room; the room; what many things share; the things as they come into play, each flag
 * or counter beside the thing that changes it; and, with `byDoors`, what doors depend on.
 */
export function orderOf(outline: Outline, relaxed: Relaxed, everyTurn: Stages, byDoors: boolean): Order {
  const { model, start } = outline.book;
  const isThing = (variable: number): boolean => model.variables[variable].group === "items";
  const rounds = relaxed.roundsFrom(start);
  const firstChange = (variable: number): number => {
    const others = Array.from({ length: Math.min(1000, model.variables[variable].size) }, (_, value) => value);
    return Math.min(...others.map((value) => (value === start[variable] ? 2 ** 30 : rounds(variable, value))));
  };
  const inPlay = outline.changing
    .filter((variable) => variable !== ROOM)
    .map((variable) => ({ variable, round: firstChange(variable) }))
    .sort((a, b) => a.round - b.round)
    .map(({ variable }) => variable);

  const watched = variablesIn(guardsOf(outline, everyTurn, [...model.rooms.keys()]));
  const portable = new Set(model.things.filter(({ portable }) => portable).map(({ variable }) => variable));
  const touches = touchesOf(outline);
  const owners = new Map(inPlay.map((variable) => [variable, new Set<number>()]));
  for (const { reads, writes } of touches)
    for (const owner of [...writes].filter(isThing))
      for (const variable of [...reads, ...writes]) if (variable !== owner) owners.get(variable)?.add(owner);
  const timed = (variable: number): boolean => outline.ticking.has(variable) || watched.has(variable);
  const low = inPlay.filter((variable) => timed(variable) && !portable.has(variable));
  const isShared = (variable: number): boolean => timed(variable) || (owners.get(variable)?.size ?? 0) >= SHARED_BY;
  const shared = inPlay.filter((variable) => isShared(variable) && !low.includes(variable));
  const rest = inPlay.filter((variable) => !isShared(variable));

  const ranks = new Map(rest.map((variable, rank) => [variable, rank]));
  for (const { reads, writes } of touches) {
    const keys = [...reads].filter((variable) => isThing(variable) && ranks.has(variable));
    const rank = Math.max(...keys.map((key) => ranks.get(key) as number)) + 0.5;
    for (const variable of keys.length > 0 ? writes : [])
      if (!isThing(variable) && ranks.has(variable)) ranks.set(variable, rank);
  }
  const gates = new Set<number>();
  for (const { reads, writes, walks } of byDoors ? touches : []) {
    const high = [...reads].filter((variable) => !low.includes(variable));
    if (walks && writes.size === 0 && high.every((variable) => ranks.has(variable) && !isThing(variable)))
      for (const variable of high) gates.add(variable);
  }
  // A door that opens as the player walks up to it is an ordinary move.
  for (const { reads, writes, walks } of touches)
    if (walks) for (const variable of writes) if (reads.has(variable) && reads.size === 1) gates.delete(variable);
  for (const variable of gates) ranks.set(variable, 3 * rest.length - rest.indexOf(variable));
  rest.sort((a, b) => (ranks.get(a) as number) - (ranks.get(b) as number));
  low.sort((a, b) => model.variables[b].size - model.variables[a].size);
  return { variables: [...low, ROOM, LOAD, ...shared, ...rest], gates };
}
