import type { Values } from "../../../adventure/rules/guards.js";
import { type Budget, OutOfBudget } from "../budget.js";
import { blursOf, type Chart } from "./chart.js";
import { Clockwork, type Piece } from "./clocks.js";
import { Diagrams, EMPTY, FULL, type Node } from "./diagrams.js";
import { imageUnder, meets, step } from "./image.js";
import type { Moves } from "./moves.js";
import { LOAD } from "./order.js";
import { type Relation, SAME } from "./relations.js";
import { ANYWHERE } from "./saturation.js";
import type { Blur, Classes } from "./symmetry.js";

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
  static of(moves: Moves, chart: Chart, budget: Budget): Space {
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
   * A blur that is neither exact nor checked gives a projected world, in which more can be reached and won than in play.
   */
  constructor(moves: Moves, chart: Chart, blur: Blur, isGuess: boolean, budget: Budget) {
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
    const doors = chart.walks.map(({ relation, walk }) => ({ relation: loose(relation), walk }));
    const backDoors = doors.map(
      ({ relation, walk: [from, to] }): Piece => ({ relation: reverse(relation), walk: [to, from] }),
    );
    const close = (roots: Relation[], walks: Piece[], set: Node, within = ANYWHERE): Node =>
      new Clockwork(sets, relations, levels).closureOf([...roots.map((relation) => ({ relation })), ...walks])(
        set,
        within,
      );

    budget.stage = "Finding every state";
    if (isGuess && blur.tight(chart.alive, "from") !== loose(chart.alive)) throw new OutOfBudget("guesses");
    const alive = chart.alive === SAME ? undefined : step(sets, sets.everything(), loose(chart.alive));
    const start = sets.only(levels.stateOf(moves.outline.book.start).map((value, level) => this.classes[level][value]));
    const reachable = close(sure(chart.steps, "to"), doors, start, alive);
    confirm(reachable, () => image(chart.steps.map(loose), reachable), alive);

    budget.stage = "Finding which states can be won";
    // How soon a state can be reached and how soon it can be won are both intricate, so they are kept apart until the end.
    // Only a load needs a bound, or it would take every value whatever is carried.
    const timeless = (): Node =>
      levels.levelOf(LOAD) < 0 ? sets.everything() : sets.whatever(reachable, levels.clocks);
    const bound = levels.clocks.size > 0 ? sets.both(timeless(), alive ?? sets.everything()) : reachable;
    const aboutToWin = image(sure(chart.wins, "from"), bound);
    const winnable = sets.both(
      reachable,
      close(sure(chart.safeSteps, "from").map(reverse), backDoors, aboutToWin, bound),
    );
    confirm(winnable, () => image(chart.wins.map(loose), reachable), reachable);
    confirm(winnable, () => image(chart.safeSteps.map(loose).map(reverse), winnable), reachable);

    this.reachable = reachable;
    this.winnable = winnable;
    this.dead = sets.minus(reachable, winnable);
    const unmarked = this.dead === EMPTY ? undefined : chart.unmarked;
    this.pitfalls = unmarked ? sets.both(image(unmarked.map(loose), winnable), this.dead) : this.dead;
  }

  count(set: Node): bigint {
    const weights = this.classes.map((classes, level) => {
      const sizes: bigint[] = new Array(this.sets.sizes[level]).fill(0n);
      for (const each of classes) if (each >= 0) sizes[each]++;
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
    return this.classes.map((classes, level) => classes.map((each) => each >= 0 && seen[level][each]));
  }

  /** Whether a relation of the world's moves can be done in a room, in some reachable state. */
  allows(relation: Relation, room: number): boolean {
    const { relations, regions, adopt } = this.#chart;
    const there = relations.between(adopt(relation), regions[room], regions[room]);
    return meets(this.sets, this.reachable, this.#blur.loose(there));
  }
}
