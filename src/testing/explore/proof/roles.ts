// What part each variable plays in a world's rules, as far as that bears on the order of the levels.
import { ALWAYS, type Guard, NEVER, ROOM } from "../../../adventure/rules/guards.js";
import type { Rule, Stages } from "../../../adventure/rules/rule.js";
import type { Budget } from "../budget.js";
import { partsOf, variablesIn } from "../rules/guards.js";
import { acts, isSilent, type Outline, roomAfter, rulesIn } from "../rules/outline.js";

/** What one rule and its sequels look at and change. */
export interface Touch {
  reads: Set<number>;
  writes: Set<number>;
  /** The variables that it compares with the player's room. */
  nearby: Set<number>;
  walks: boolean;
  isBuiltIn: boolean;
}

const SMALL_FUEL = 16;

const writesOf = (rules: Iterable<Rule>): Set<number> =>
  new Set([...rules].flatMap(({ effects }) => effects.flatMap(({ variable }) => (variable === ROOM ? [] : variable))));

/** The settled guards that decide what some stages do in some rooms. */
export function guardsOf(outline: Outline, stages: Stages, rooms: number[]): Guard[] {
  const lists = [...stages, ...[...rulesIn(stages)].flatMap(({ next }) => next ?? [])];
  return lists.flatMap((list) =>
    list.every(isSilent) ? [] : rooms.flatMap((room) => outline.choicesOf(list, room).map(({ guard }) => guard)),
  );
}

/** What each rule that changes something touches, in each room. */
export function touchesOf(outline: Outline, budget: Budget): Touch[] {
  return outline.options.flat().flatMap(({ choices, room }) =>
    choices.flatMap(({ rule }, i) => {
      if (rule.end || !acts(rule)) return [];
      const toRoom = roomAfter(rule, room);
      const own = choices.slice(0, i + 1).map(({ guard }) => guard);
      const reads = variablesIn(rule.next ? [...own, ...guardsOf(outline, rule.next, [toRoom])] : own);
      const all = rule.next ? [...rulesIn([[rule]])] : [rule];
      const parts = partsOf(own);
      budget.spend(10 * parts.size);
      const nearby = new Set(
        [...parts].flatMap((each) => (each.op === "is" && each.value === room ? each.variable : [])),
      );
      return {
        reads,
        nearby,
        writes: writesOf(all),
        walks: all.some((each) => roomAfter(each, room) !== room),
        isBuiltIn: rule.index === undefined,
      };
    }),
  );
}

/**
 * The counter that runs as the player walks about, if there is one, after any flag that switches it on.
 * Of several, one that never stops comes before fuel. A small one that can be filled again is not worth it.
 */
export function clocksOf(outline: Outline, touches: Touch[]): number[] {
  const { model, everyTurn } = outline.book;
  const effects = [...outline.rules].flatMap((rule) => rule.effects);
  const walks = touches.filter(({ walks }) => walks);
  const ticks = everyTurn.flat();
  const found = outline.changing.flatMap((variable) => {
    const { size } = model.variables[variable];
    const ways = new Set(
      effects.flatMap((each) => (each.variable !== variable ? [] : each.op === "add" ? Math.sign(each.value) : 0)),
    );
    const tick = ticks.find((rule) => rule.effects.some((each) => each.variable === variable && each.op === "add"));
    const guards = model.rooms.map((_, room) => (tick ? outline.guards.settle(tick.guard, room) : NEVER));
    const share = tick
      ? guards.filter((guard) => guard !== NEVER).length / guards.length
      : walks.filter(({ writes }) => writes.has(variable)).length / walks.length;
    const isRegular = tick ? tick.effects.length === 1 || tick.guard === ALWAYS : ways.has(1) || ways.has(-1);
    if (!isRegular || !(share > 0.3) || size <= (ways.size > 1 ? SMALL_FUEL : 3)) return [];
    const switches = [...variablesIn(guards)].filter((each) => model.variables[each].group === "flags");
    const isEndless = tick ? tick.guard === ALWAYS : share === 1;
    return { variables: [...switches.slice(0, 2), variable], weight: size * (isEndless ? 2 ** 20 : 1) };
  });
  return found.sort((a, b) => b.weight - a.weight)[0]?.variables ?? [];
}

/** The flags that a walk depends on, where it depends on no thing and changes nothing. */
export function gatesOf(
  touches: Touch[],
  mayGate: (variable: number) => boolean,
  isApart: (variable: number) => boolean,
): Set<number> {
  const gates = new Set<number>();
  for (const { reads, writes, walks } of touches) {
    const high = [...reads].filter((variable) => !isApart(variable));
    if (walks && [...writes].every(isApart) && high.every(mayGate)) for (const variable of high) gates.add(variable);
  }
  // A door that opens as the player walks up to it can be in any state at any time, so it tells nothing of the rest.
  const opening = touches.filter(
    ({ writes, walks, isBuiltIn }) => walks && isBuiltIn && [...writes].some((each) => gates.has(each)),
  );
  for (const { reads } of opening) for (const variable of reads) gates.delete(variable);
  return gates;
}
