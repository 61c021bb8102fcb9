import type { Budget } from "./budget.js";
import { Diagrams, EMPTY, FULL, type Node } from "./diagrams.js";
import { DoorStates } from "./doors.js";
import { imageUnder } from "./image.js";
import type { Move, Moves, State } from "./moves.js";
import { Relations } from "./relations.js";
import { Saturation } from "./saturation.js";
import { components, twins } from "./symmetry.js";
import { branch, FAIL, levelsIn, PASS, type Test } from "./tests.js";

export const goesOn = ({ rule, room, toRoom, changes }: Move): boolean =>
  !rule.end && (room !== toRoom || changes.size > 0);
export const wins = ({ rule }: Move): boolean => rule.end === "won";

/** The moves that only walk, and that no item has a say in. */
export function doorsOf(moves: Moves): Set<Move> {
  return new Set(
    moves.all.filter(
      (move) => goesOn(move) && move.changes.size === 0 && !levelsIn(move.test).some((level) => moves.holdsItem(level)),
    ),
  );
}

/** Every state of a world that play can reach, and which of them can still be won. */
export class Space {
  readonly sets: Diagrams;
  /** For each level, the value in the diagrams that stands for each real value. */
  readonly classes: number[][];
  readonly reachable: Node;
  readonly winnable: Node;
  readonly dead: Node;
  /** The dead states that a winnable one leads to by a move that the author has not marked as meant. */
  readonly pitfalls: Node;

  /** `doors` are walks to be done at the bottom of the diagrams. They change how long this takes, and no answer. */
  constructor(moves: Moves, doors: Set<Move>, budget: Budget) {
    const steps = moves.all.filter(goesOn);
    // Rooms that can always be walked between are one place as far as any answer goes.
    const free = steps.filter(({ test, changes }) => test === PASS && changes.size === 0);
    const regions = components(
      moves.sizes[0],
      free.map(({ room, toRoom }) => [room, toRoom]),
    );
    const sizes = moves.sizes.with(
      0,
      regions.reduce((most, region) => Math.max(most, region + 1), 0),
    );
    const relations = new Relations();
    const groups = [
      relations.ofMoves(
        steps.filter((move) => !doors.has(move)),
        sizes,
        regions,
      ),
      relations.ofMoves(
        steps.some(({ rule }) => rule.noReturn) ? steps.filter(({ rule }) => !rule.noReturn) : [],
        sizes,
        regions,
      ),
      relations.ofMoves(moves.all.filter(wins), sizes, regions, true),
    ];
    // Doors read real values, so flags and counters keep theirs.
    const classes = twins(
      groups.flat(),
      sizes,
      (level, value) => !moves.holdsItem(level) || value === moves.start[level],
    );
    const [forward, unmarked, winning] = groups.map((roots) =>
      relations.map(roots, ({ from, to }, level) => [classes[level][from], classes[level][to]]),
    );
    const backward = relations.map(forward, ({ from, to }) => [to, from]);
    const ways = [...doors].map(({ room, toRoom, test }) => ({ from: regions[room], to: regions[toRoom], test }));
    const doorStates = new DoorStates(
      ways.filter(({ from, to }) => from !== to),
      sizes[0],
    );
    const sets = new Diagrams(
      classes.map((values) => new Set(values).size),
      budget,
    );
    this.sets = sets;
    this.classes = classes.with(0, regions);

    budget.stage = "Finding every state";
    const start = sets.only(moves.start.map((value, level) => this.classes[level][value]));
    this.reachable = new Saturation(sets, relations, forward, doorStates, false).closure(start);
    budget.stage = "Finding which states can be won";
    const aboutToWin = imageUnder(sets, winning)(this.reachable);
    this.winnable = new Saturation(sets, relations, backward, doorStates, true).closure(aboutToWin, this.reachable);
    this.dead = sets.minus(this.reachable, this.winnable);
    const marks = this.dead !== EMPTY && steps.some(({ rule }) => rule.noReturn);
    this.pitfalls = marks ? sets.both(imageUnder(sets, unmarked)(this.winnable), this.dead) : this.dead;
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

  has(set: Node, state: State): boolean {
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

  #allowed = new Map<string, boolean>();

  /** Whether a move can be made in some reachable state. */
  allows({ test: first, room }: Move): boolean {
    const { sets, classes } = this;
    const region = classes[0][room];
    const failed = new Map<Test, Set<Node>>();
    const search = (node: Node, test: Test): boolean => {
      if ((sets.roomsIn(node) & (1 << region)) === 0 || test === FAIL || failed.get(test)?.has(node)) return false;
      const level = sets.pool[node];
      if (level === 0) return sets.child(node, region) === FULL;
      sets.budget.spend(sets.sizes[level]);
      if (test.level === level) {
        const values = test.otherwise === FAIL ? [...test.cases.keys()] : [...classes[level].keys()];
        if (values.some((value) => search(sets.child(node, classes[level][value]), branch(test, level, value))))
          return true;
      } else
        for (let value = 0; value < sets.sizes[level]; value++) if (search(sets.child(node, value), test)) return true;
      failed.set(test, (failed.get(test) ?? new Set<Node>()).add(node));
      return false;
    };
    const key = `${first.id} ${region}`;
    if (!this.#allowed.has(key)) this.#allowed.set(key, search(this.reachable, first));
    return this.#allowed.get(key) as boolean;
  }
}
