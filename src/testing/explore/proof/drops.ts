import { hasSequel, type Option } from "../rules/outline.js";
import type { Move, Moves } from "./moves.js";
import { LOAD } from "./order.js";
import { NONE, type Relation } from "./relations.js";

/**
 * The moves that a shortest win may need. Where carrying an item allows all that leaving it in a room does,
 * a win that drops it is never shorter than the same win without the drop, or with a wait in its place.
 */
export function withoutIdleDrops({ outline, levels, relations, steps, wins, alive }: Moves): Move[] {
  const { player } = outline.book.model;
  if (levels.levelOf(LOAD) >= 0 || (outline.timePasses && outline.waits.includes(undefined))) return steps;
  /** The level of the one item that an option only ever picks up, or only ever puts down. */
  const itemOf = ({ choices }: Option): number | undefined => {
    const effects = choices.flatMap(({ rule }) => rule.effects);
    const isPlain = effects.length === 1 && choices.every(({ rule }) => !rule.end && !hasSequel(rule));
    const [effect] = effects;
    return isPlain && (effect.op === "here" || (effect.op === "set" && effect.value === player))
      ? levels.levelOf(effect.variable)
      : undefined;
  };
  const worthDropping = new Set([...outline.ticking].map((variable) => levels.levelOf(variable)));
  const byOption = new Map<Option, Map<string, Relation[]>>();
  for (const { option, end, toRoom, relation } of [...steps, ...wins]) {
    const kinds = byOption.get(option) ?? new Map<string, Relation[]>();
    byOption.set(option, kinds.set(`${end} ${toRoom}`, [...(kinds.get(`${end} ${toRoom}`) ?? []), relation]));
  }
  const check = (root: Relation, own: number | undefined, seen: Set<Relation>): void => {
    if (root.level < 0 || seen.has(root)) return;
    seen.add(root);
    const { level, arcs } = root;
    for (const { from, to, below } of arcs) {
      check(below, own, seen);
      if (level === own || from >= player || !levels.holdsThing(level) || worthDropping.has(level)) continue;
      const carried = arcs.filter(
        (arc) => arc.from === player && (arc.to === to || (arc.to === player && to < player)),
      );
      const allowed = carried.reduce((all, arc) => relations.union([all, arc.below]), NONE);
      if (relations.union([allowed, below]) !== allowed) worthDropping.add(level);
    }
  };
  const seen = new Map<number | undefined, Set<Relation>>();
  check(alive, undefined, new Set());
  for (const [option, kinds] of byOption) {
    const own = itemOf(option);
    if (!seen.has(own)) seen.set(own, new Set());
    for (const parts of kinds.values()) check(relations.union(parts), own, seen.get(own) as Set<Relation>);
  }
  return steps.filter(({ option }) => {
    const level = option.drops ? itemOf(option) : undefined;
    // A rule that fetches a thing from anywhere is no drop.
    const fromHands = (relation: Relation): boolean =>
      relation.level === level
        ? relation.arcs.every(({ from }) => from === player)
        : relation.level > (level as number) && relation.arcs.every(({ below }) => fromHands(below));
    const parts = [...(byOption.get(option)?.values() ?? [])].flat();
    return level === undefined || !levels.holdsThing(level) || worthDropping.has(level) || !parts.every(fromHands);
  });
}
