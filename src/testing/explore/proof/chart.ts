import type { Budget } from "../budget.js";
import type { Piece } from "./clocks.js";
import { components } from "./components.js";
import { isDoor } from "./doors.js";
import { type Move, type Moves, placed } from "./moves.js";
import { type Relation, Relations, SAME } from "./relations.js";
import { Blur, type Classes, type Kind, twins } from "./symmetry.js";

/** For each level, the values that any chain of moves might give it. Most things can be in only a few of all the places. */
function possibleValues({ levels, steps, outline }: Moves): Set<number>[] {
  const onward = levels.sizes.map(() => new Map<number, Set<number>>());
  const parts = new Set(steps.map(({ relation }) => relation));
  for (const { level, arcs } of parts) {
    for (const { from, to, below } of arcs) {
      if (from !== to) onward[level].set(from, (onward[level].get(from) ?? new Set()).add(to));
      parts.add(below);
    }
  }
  return levels.stateOf(outline.book.start).map((start, level) => {
    const values = new Set([start]);
    for (const value of values) for (const next of onward[level].get(value) ?? []) values.add(next);
    return values;
  });
}

/** A world's moves, with the rooms that can always be walked between taken as one region. */
export class Chart {
  readonly regions: number[];
  readonly relations: Relations;
  readonly adopt: (relation: Relation) => Relation;
  /** The walks that may be doors, and all the other steps. */
  readonly walks: Required<Piece>[];
  readonly steps: Relation[];
  /** The same, without those after which there is known to be no win. */
  readonly safeSteps: Relation[];
  /** The steps that the author has not marked as meant, if there are any that are. */
  readonly unmarked: Relation[] | undefined;
  readonly wins: Relation[];
  readonly alive: Relation;
  readonly possible: (level: number, value: number) => boolean;

  constructor(moves: Moves, budget: Budget) {
    const { levels, steps, wins, alive, unreachable } = moves;
    const possible = possibleValues(moves);
    const free = steps.filter(({ relation }) => relation === SAME);
    const regions = components(levels.sizes[levels.room], [
      ...free.map(({ option, toRoom }) => [option.room, toRoom] as const),
      ...unreachable.map((room, i) => [room, unreachable.at(i - 1) as number] as const),
    ]);
    const relations = new Relations(levels.sizes.with(levels.room, new Set(regions).size), levels.room, budget);
    const rootsOf = (moves: Move[]): Relation[] =>
      relations.join(placed(moves, relations, regions, this.adopt)).filter((root) => root !== undefined);
    const crosses = ({ option, toRoom }: Move): boolean => regions[option.room] !== regions[toRoom];
    const hasClocks = levels.clocks.size > 0;
    const isWalk = (move: Move): boolean =>
      crosses(move) && (hasClocks || isDoor(move.relation, levels.room, levels.gates));
    const others = steps.filter((move) => !isWalk(move) && (crosses(move) || !move.relation.idle));
    this.regions = regions;
    this.relations = relations;
    this.possible = (level, value) => level === levels.room || possible[level].has(value);
    this.adopt = relations.mapper(
      ({ from, to }, level) => (this.possible(level, from) ? [from, to] : undefined),
      false,
    );
    this.walks = steps.filter(isWalk).map(({ option, toRoom, relation }) => ({
      relation: this.adopt(relation),
      walk: [regions[option.room], regions[toRoom]],
    }));
    // Under a clock, which moves belong together depends on its value.
    const stepsOf = (list: Move[]): Relation[] =>
      hasClocks ? [...new Set(placed(list, relations, regions, this.adopt))] : rootsOf(list);
    this.steps = stepsOf(others);
    this.safeSteps = others.some(({ isFatal }) => isFatal)
      ? stepsOf(others.filter(({ isFatal }) => !isFatal))
      : this.steps;
    this.unmarked = steps.some(({ meant }) => meant) ? rootsOf(steps.filter(({ meant }) => !meant)) : undefined;
    this.wins = rootsOf(wins);
    this.alive = this.adopt(alive);
  }
}

function twinsIn({ levels, outline }: Moves, chart: Chart, idOf?: (relation: Relation) => number): Classes {
  const start = levels.stateOf(outline.book.start);
  const roots = [
    ...chart.steps,
    ...chart.safeSteps,
    ...chart.walks.map(({ relation }) => relation),
    ...(chart.unmarked ?? []),
    ...chart.wins,
    chart.alive,
  ];
  const kindOf = (level: number, value: number): Kind =>
    !chart.possible(level, value)
      ? "impossible"
      : !levels.holdsThing(level) || value === start[level]
        ? "unique"
        : "common";
  return twins(roots, chart.relations.sizes, kindOf, idOf);
}

/** Classes of places that no move tells apart. */
export const exactClasses = (moves: Moves, chart: Chart): Classes => twinsIn(moves, chart);

/**
 * The ways to let places stand for one another, boldest first. The last is exact by its making. One before it puts
 * together rooms that differ only in whether some other thing, such as a lamp, is there too, and has to be checked.
 */
export function blursOf(moves: Moves, chart: Chart, budget: Budget): Blur[] {
  const { relations, regions } = chart;
  const { levels } = moves;
  const exact = exactClasses(moves, chart);
  if (levels.clocks.size > 0) return [new Blur(relations, exact, budget)];
  const byRegion = (level: number, value: number): number =>
    levels.holdsThing(level) ? (regions[value] ?? value) : value;
  const vague = relations.mapper(({ from, to }, level) => [byRegion(level, from), byRegion(level, to)]);
  let guess = twinsIn(moves, chart, (relation) => vague(relation).id);
  const sizeOf = (classes: Classes): number => classes.reduce((sum, numbers) => sum + new Set(numbers).size, 0);
  while (sizeOf(guess) < sizeOf(exact)) {
    const blur = new Blur(relations, guess, budget);
    for (const root of chart.steps)
      for (const end of ["from", "to"] as const) if (root !== SAME) blur.findStrain(root, end);
    const finer = guess.map((numbers, level) => (blur.strained.has(level) ? exact[level] : numbers));
    if (finer.every((numbers, level) => numbers === guess[level])) return [blur, new Blur(relations, exact, budget)];
    guess = finer;
  }
  return [new Blur(relations, exact, budget)];
}
