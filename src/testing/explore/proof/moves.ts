import { holds, ROOM } from "../../../adventure/rules/guards.js";
import type { Rule, Stages } from "../../../adventure/rules/rule.js";
import type { Budget } from "../budget.js";
import { NEVER_REACHED, type Relaxed } from "../early/relaxed.js";
import { partsOf, variablesIn } from "../rules/guards.js";
import { counts, type Option, type Outline, rulesIn } from "../rules/outline.js";
import { Levels } from "./levels.js";
import { orderOf } from "./order.js";
import { type Outcome, Outcomes } from "./outcomes.js";
import { type Relation, Relations, SAME } from "./relations.js";

/** One way that a whole turn can go, from one room. */
export interface Move extends Outcome {
  option: Option;
  /** True if it is known that no win is left after it. */
  isFatal?: boolean;
}

/**
 * Whether one of `everyTurn`'s lists only ends the game once things are in certain places, as when all the treasure
 * is home. Were it part of every move, each would depend on all those things. It can be a bound on the states instead.
 */
function isFinishLine(outline: Outline, stage: readonly Rule[], later: Stages): boolean {
  const { model, start } = outline.book;
  const [first, ...others] = model.rooms.map((_, room) => outline.choicesOf(stage, room));
  const guards = first.map(({ guard }) => guard);
  const read = variablesIn(guards);
  return (
    model.things.some(({ portable, variable }) => portable && read.has(variable)) &&
    first.every(({ rule, guard }) => rule.end && rule.chance === undefined && !holds(guard, start)) &&
    others.every(
      (each) =>
        each.length === first.length &&
        each.every(({ rule, guard }, i) => rule === first[i].rule && guard === guards[i]),
    ) &&
    [...partsOf(guards)].every(({ op }) => op !== "roomToCarry") &&
    [...rulesIn(later)].every(({ effects }) => effects.every(({ variable }) => !read.has(variable)))
  );
}

/** Every turn of a world as a relation between states. */
export class Moves {
  readonly outline: Outline;
  readonly levels: Levels;
  readonly relations: Relations;
  readonly outcomes: Outcomes;
  /** The turns that change something. Play goes on after one if the state that it leads to passes `alive`. */
  readonly steps: Move[] = [];
  /** The turns that win. Their relations only test. */
  readonly wins: Move[] = [];
  readonly alive: Relation;
  /** Rooms that are already known to be out of reach. They have no moves. */
  readonly unreachable: number[];

  constructor(outline: Outline, relaxed: Relaxed, byDoors: boolean, budget: Budget) {
    const { everyTurn, start } = outline.book;
    const finishes = everyTurn.filter((stage, i) => isFinishLine(outline, stage, everyTurn.slice(i + 1)));
    const ticks = finishes.length > 0 ? everyTurn.filter((stage) => !finishes.includes(stage)) : everyTurn;
    const levels = new Levels(outline, orderOf(outline, relaxed, ticks, byDoors, budget), budget);
    const relations = new Relations(levels.sizes, levels.room, budget);
    const outcomes = new Outcomes(outline, levels, relations);
    const testOf = relations.mapper(({ from }) => [from, from], false);
    this.outline = outline;
    this.levels = levels;
    this.relations = relations;
    this.outcomes = outcomes;
    const nothing: Outcome = { toRoom: start[ROOM], end: undefined, meant: false, relation: SAME };
    this.alive = (outcomes.followedBy([nothing], finishes).find(({ end }) => !end) as Outcome).relation;
    const roundsTo = relaxed.roundsFrom(start);
    this.unreachable = [...outline.options.keys()].filter((room) => roundsTo(ROOM, room) === NEVER_REACHED);
    for (const option of outline.options.filter((_, room) => !this.unreachable.includes(room)).flat()) {
      budget.spend(300);
      for (const fit of outcomes.fitsOf(option.choices)) {
        if (!fit.rule || !counts(option, fit.rule) || fit.rule.end === "lost") continue;
        const own = outcomes.ofFit(fit, option.room);
        for (const each of outcomes.followedBy(own, ticks))
          if (!each.end && (each.toRoom !== option.room || !each.relation.idle))
            this.steps.push({ ...each, option, isFatal: relaxed.fatal.get(option)?.has(fit.rule) });
        for (const each of outcomes.followedBy(own, everyTurn))
          if (each.end === "won")
            this.wins.push({ ...each, option, toRoom: option.room, relation: testOf(each.relation) });
      }
    }
  }
}

/**
 * Some moves as relations that look at the room. `placeOf` gives the room level's value for each room. What can be
 * done everywhere does not look, and so is done once for all.
 */
export function placed(
  moves: Move[],
  relations: Relations,
  placeOf: readonly number[],
  adopt = (each: Relation) => each,
): Relation[] {
  const places = new Map<Relation, Set<number>>();
  for (const { option, toRoom, relation } of moves)
    if (placeOf[option.room] === placeOf[toRoom])
      places.set(relation, (places.get(relation) ?? new Set()).add(placeOf[toRoom]));
  return moves.map(({ option, toRoom, relation }) => {
    const [from, to] = [placeOf[option.room], placeOf[toRoom]];
    const isEverywhere = from === to && places.get(relation)?.size === relations.sizes[relations.room];
    return isEverywhere ? adopt(relation) : relations.between(adopt(relation), from, to);
  });
}
