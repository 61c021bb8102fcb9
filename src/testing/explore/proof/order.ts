import { ROOM } from "../../../adventure/rules/guards.js";
import type { Stages } from "../../../adventure/rules/rule.js";
import type { Budget } from "../budget.js";
import type { Relaxed } from "../early/relaxed.js";
import { variablesIn } from "../rules/guards.js";
import type { Outline } from "../rules/outline.js";
import { clocksOf, gatesOf, guardsOf, touchesOf } from "./roles.js";

/** Stands for the count of what is carried, which is no variable of the world's. */
export const LOAD = -1;

/** The variable at each level, lowest first, with those that open ways, and the clock at the top. */
export interface Order {
  variables: number[];
  gates: Set<number>;
  clocks: number[];
}

/** A variable that the moves of this many things touch, as a lamp is by every `take` in the dark, belongs to none of them. */
const SHARED_BY = 3;

/** The variables that can change but the room, in the order in which they first can. */
function inPlayOrder({ book, changing }: Outline, relaxed: Relaxed): number[] {
  const { model, start } = book;
  const rounds = relaxed.roundsFrom(start);
  const firstChange = (variable: number): number => {
    const values = Array.from({ length: Math.min(1000, model.variables[variable].size) }, (_, value) => value);
    return Math.min(...values.map((value) => (value === start[variable] ? 2 ** 30 : rounds(variable, value))));
  };
  const found = changing.flatMap((variable) => (variable === ROOM ? [] : { variable, round: firstChange(variable) }));
  return found.sort((a, b) => a.round - b.round).map(({ variable }) => variable);
}

/**
 * An order for the levels that keeps diagrams small. From the bottom: what `everyTurn` works on, so that a small
 * counter is one shared bound below each room; the room; doors, each with its key; what many things share; the things
 * as they come into play, each flag or counter beside the thing that changes it; with `byDoors` the flags that open
 * ways; and a clock.
 */
export function orderOf(
  outline: Outline,
  relaxed: Relaxed,
  everyTurn: Stages,
  byDoors: boolean,
  budget: Budget,
): Order {
  const { model } = outline.book;
  const isThing = (variable: number): boolean => model.variables[variable].group === "items";
  const touches = touchesOf(outline, budget);
  const clocks = clocksOf(outline, touches);
  const inPlay = inPlayOrder(outline, relaxed).filter((variable) => !clocks.includes(variable));
  const walks = touches.filter(({ walks }) => walks);

  const watched = variablesIn(guardsOf(outline, everyTurn, [...model.rooms.keys()]));
  const portable = new Set(model.things.filter(({ portable }) => portable).map(({ variable }) => variable));
  const owners = new Map(inPlay.map((variable) => [variable, new Set<number>()]));
  for (const { reads, writes } of touches)
    for (const owner of [...writes].filter(isThing))
      for (const variable of [...reads, ...writes]) if (variable !== owner) owners.get(variable)?.add(owner);
  const isTimed = (variable: number): boolean =>
    outline.ticking.has(variable) ||
    watched.has(variable) ||
    walks.filter(({ writes }) => writes.has(variable)).length > Math.max(4, walks.length / 5);
  const low = inPlay.filter((variable) => isTimed(variable) && !portable.has(variable));
  const isShared = (variable: number): boolean => isTimed(variable) || (owners.get(variable)?.size ?? 0) >= SHARED_BY;
  const timed = inPlay.filter((variable) => portable.has(variable) && isTimed(variable));
  const shared = inPlay.filter((variable) => isShared(variable));
  const rest = inPlay.filter((variable) => !isShared(variable));

  const ranks = new Map(rest.map((variable, rank) => [variable, rank]));
  const keysOf = new Map<number, number[]>();
  for (const { reads, writes } of touches) {
    const keys = [...reads].filter((variable) => isThing(variable) && ranks.has(variable));
    const rank = Math.max(...keys.map((key) => ranks.get(key) as number)) + 0.5;
    for (const variable of keys.length > 0 ? writes : []) {
      if (isThing(variable) || !ranks.has(variable)) continue;
      ranks.set(variable, rank);
      keysOf.set(variable, keys);
    }
  }
  const isFlag = (variable: number): boolean => ranks.has(variable) && !isThing(variable);
  const isApart = (variable: number): boolean => low.includes(variable) || clocks.includes(variable);
  const gates = byDoors ? gatesOf(touches, isFlag, isApart) : new Set<number>();
  const doors = walks.flatMap(({ reads }) => {
    const flags = [...reads].filter((variable) => isFlag(variable) && !gates.has(variable)).reverse();
    return [...flags, ...flags.flatMap((flag) => keysOf.get(flag) ?? [])];
  });
  // What no rule asks about is best left until all else is known.
  const needed = new Set(
    touches.flatMap(({ reads, writes }) => [...reads].filter((each) => writes.size !== 1 || !writes.has(each))),
  );
  for (const variable of rest) if (isThing(variable) && !needed.has(variable)) ranks.set(variable, rest.length);
  // A thing that must lie in the same room as another, like a pillow for a vase, has a wide level, and the top has fewest nodes.
  for (const variable of rest.filter(isThing)) {
    const uses = touches.filter(({ nearby, writes }) => nearby.has(variable) && !writes.has(variable));
    if (uses.length < Math.max(4, model.rooms.length / 2)) continue;
    const rank = rest.length + 1 + rest.indexOf(variable) / rest.length;
    for (const each of [variable, ...uses[0].writes]) if (ranks.has(each) && isThing(each)) ranks.set(each, rank);
  }
  for (const variable of gates) ranks.set(variable, 3 * rest.length - rest.indexOf(variable));
  rest.sort((a, b) => (ranks.get(a) as number) - (ranks.get(b) as number));
  low.sort((a, b) => model.variables[b].size - model.variables[a].size);
  const variables = [...new Set([...low, ROOM, ...timed, ...doors, LOAD, ...shared, ...rest, ...clocks])];
  return { variables, gates, clocks };
}
