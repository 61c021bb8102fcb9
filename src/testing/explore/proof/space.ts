import type { Values } from "../../../adventure/rules/guards.js";
import { type Budget, OutOfBudget } from "../budget.js";
import { components } from "./components.js";
import { Diagrams, EMPTY, FULL, type Node } from "./diagrams.js";
import { DoorStates, isDoor } from "./doors.js";
import { imageUnder, meets, step } from "./image.js";
import { type Move, type Moves, placed } from "./moves.js";
import { type Relation, Relations, SAME } from "./relations.js";
import { Saturation } from "./saturation.js";
import { Blur, type Classes, twins } from "./symmetry.js";

/** A world's moves, with the rooms that can always be walked between taken as one region. */
class Chart {
  readonly regions: number[];
  readonly relations: Relations;
  readonly adopt: (relation: Relation) => Relation;
  readonly doors: Move[] = [];
  readonly steps: Relation[];
  /** The steps that the author has not marked as meant, if there are any that are. */
  readonly unmarked: Relation[] | undefined;
  readonly wins: Relation[];
  readonly alive: Relation;

  constructor({ levels, steps, wins, alive }: Moves, budget: Budget) {
    const free = steps.filter(({ relation }) => relation === SAME);
    const regions = components(
      levels.sizes[levels.room],
      free.map(({ option, toRoom }) => [option.room, toRoom]),
    );
    const relations = new Relations(levels.sizes.with(levels.room, new Set(regions).size), levels.room, budget);
    const rootsOf = (moves: Move[]): Relation[] =>
      relations.join(placed(moves, relations, regions, this.adopt)).filter((root) => root !== undefined);
    const others: Move[] = [];
    for (const move of steps) {
      const walks = regions[move.option.room] !== regions[move.toRoom];
      if (walks && isDoor(move.relation, levels.room, levels.gates)) this.doors.push(move);
      else if (walks || !move.relation.idle) others.push(move);
    }
    this.regions = regions;
    this.relations = relations;
    this.adopt = relations.mapper(({ from, to }) => [from, to], false);
    this.steps = rootsOf(others);
    this.unmarked = steps.some(({ meant }) => meant) ? rootsOf(steps.filter(({ meant }) => !meant)) : undefined;
    this.wins = rootsOf(wins);
    this.alive = this.adopt(alive);
  }
}

/**
 * The ways to let places stand for one another, boldest first. The last is exact by its making. One before it puts
 * together rooms that differ only in whether some other thing, such as a lamp, is there too, and has to be checked.
 */
function blursOf({ levels, outline }: Moves, chart: Chart, budget: Budget): Blur[] {
  const { relations, regions } = chart;
  const start = levels.stateOf(outline.book.start);
  const roots = [...chart.steps, ...(chart.unmarked ?? []), ...chart.wins, chart.alive];
  const unique = (level: number, value: number): boolean => !levels.holdsThing(level) || value === start[level];
  const exact = twins(roots, relations.sizes, unique);
  const byRegion = (level: number, value: number): number =>
    levels.holdsThing(level) ? (regions[value] ?? value) : value;
  const vague = relations.mapper(({ from, to }, level) => [byRegion(level, from), byRegion(level, to)]);
  let guess = twins(roots, relations.sizes, unique, (relation) => vague(relation).id);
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

/** Every state of a world that play can reach, and which of them can still be won. */
export class Space {
  readonly sets: Diagrams;
  /** For each level, the value in the diagrams that stands for each real value. */
  readonly classes: Classes;
  readonly reachable: Node;
  readonly winnable: Node;
  readonly dead: Node;
  /** Dead states, of which some are what a winnable one leads to by a move that is not marked as meant, if any are. */
  readonly pitfalls: Node;
  #moves: Moves;
  #chart: Chart;
  #blur: Blur;

  /** Works out a world's space. */
  static of(moves: Moves, budget: Budget): Space {
    const chart = new Chart(moves, budget);
    const [first, exact] = blursOf(moves, chart, budget);
    const { bytes } = budget;
    try {
      return new Space(moves, chart, first, exact !== undefined, budget);
    } catch (error) {
      if (!(error instanceof OutOfBudget) || error.of !== "guesses") throw error;
      budget.bytes = bytes;
      return new Space(moves, chart, exact, false, budget);
    }
  }

  /**
   * Where the blur is a guess, each set is built from the moves that hold for a whole class, so it has no state too
   * many. Then no move that holds for any part of a class may add to it, which shows that it has none too few.
   */
  private constructor(moves: Moves, chart: Chart, blur: Blur, isGuess: boolean, budget: Budget) {
    const { levels } = moves;
    const { relations, loose } = blur;
    const sets = new Diagrams(relations.sizes, levels.room, budget);
    this.sets = sets;
    this.classes = blur.classes.with(levels.room, chart.regions);
    this.#moves = moves;
    this.#chart = chart;
    this.#blur = blur;
    const sure = (roots: Relation[], end: "from" | "to"): Relation[] =>
      roots.map((root) => (isGuess ? blur.tight(root, end) : loose(root)));
    const image = (roots: Relation[], node: Node): Node => imageUnder(sets, relations.join(roots))(node);
    const confirm = (set: Node, more: () => Node, within: Node | undefined): void => {
      if (!isGuess) return;
      const added = sets.minus(more(), set);
      if ((within === undefined ? added : sets.both(added, within)) !== EMPTY) throw new OutOfBudget("guesses");
    };
    const reverse = relations.mapper(({ from, to }) => [to, from]);
    const doors = chart.doors.map(({ option, toRoom, relation }) => ({
      from: chart.regions[option.room],
      to: chart.regions[toRoom],
      relation: loose(chart.adopt(relation)),
    }));
    const backDoors = doors.map(({ from, to, relation }) => ({ from: to, to: from, relation: reverse(relation) }));
    const close = (roots: Relation[], ways: typeof doors, set: Node, within: Node | undefined): Node => {
      const states = new DoorStates(ways, relations.sizes[levels.room], levels.room);
      return new Saturation(sets, relations, relations.join(roots), states).closure(set, within);
    };

    budget.stage = "Finding every state";
    if (isGuess && blur.tight(chart.alive, "from") !== loose(chart.alive)) throw new OutOfBudget("guesses");
    const alive = chart.alive === SAME ? undefined : step(sets, sets.everything(), loose(chart.alive));
    const start = sets.only(levels.stateOf(moves.outline.book.start).map((value, level) => this.classes[level][value]));
    const reachable = close(sure(chart.steps, "to"), doors, start, alive);
    confirm(reachable, () => image(chart.steps.map(loose), reachable), alive);

    budget.stage = "Finding which states can be won";
    const aboutToWin = image(sure(chart.wins, "from"), reachable);
    const winnable = close(sure(chart.steps, "from").map(reverse), backDoors, aboutToWin, reachable);
    confirm(winnable, () => image(chart.wins.map(loose), reachable), reachable);
    confirm(winnable, () => image(chart.steps.map(loose).map(reverse), winnable), reachable);

    this.reachable = reachable;
    this.winnable = winnable;
    this.dead = sets.minus(reachable, winnable);
    const unmarked = this.dead === EMPTY ? undefined : chart.unmarked;
    this.pitfalls = unmarked ? sets.both(image(unmarked.map(loose), winnable), this.dead) : this.dead;
  }

  count(set: Node): bigint {
    const weights = this.classes.map((classes, level) => {
      const sizes: bigint[] = new Array(this.sets.sizes[level]).fill(0n);
      for (const each of classes) sizes[each]++;
      return sizes;
    });
    return this.sets.fold(set, 0n, 1n, (counts, level) =>
      counts.reduce((sum, count, value) => (count ? sum + count * weights[level][value] : sum), 0n),
    );
  }

  has(set: Node, values: Values): boolean {
    const state = this.#moves.levels.stateOf(values);
    return (
      state.reduceRight((node, value, level) => node && this.sets.child(node, this.classes[level][value]), set) === FULL
    );
  }

  /** For each level, whether each value occurs in some reachable state. */
  valuesReached(): boolean[][] {
    const seen = this.sets.sizes.map((size): boolean[] => new Array(size).fill(false));
    this.sets.fold(this.reachable, false, true, (children, level) => {
      for (let value = 0; value < children.length; value++) if (children[value]) seen[level][value] = true;
      return true;
    });
    return this.classes.map((classes, level) => classes.map((each) => seen[level][each]));
  }

  /** Whether a relation of the world's moves can be done in a room, in some reachable state. */
  allows(relation: Relation, room: number): boolean {
    const { relations, regions, adopt } = this.#chart;
    const there = relations.between(adopt(relation), regions[room], regions[room]);
    return meets(this.sets, this.reachable, this.#blur.loose(there));
  }
}
