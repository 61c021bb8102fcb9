import type { Point } from "../../core/geometry.js";
import type { Job } from "../slices.js";
import { mix } from "./choosing.js";
import type { Field } from "./field.js";
import type { Move } from "./moves.js";
import type { Senses } from "./senses.js";
import type { Moment, Walker } from "./walker.js";

/** Where a path is after some of its moves. */
export interface Step extends Point {
  moment: Moment;
  /** Hashes of the place, and of all that a search tells positions apart by. */
  place: number;
  position: number;
  isTurnBased: boolean;
  isPoint: boolean;
  health: number;
  level: number;
  /** How far each field that play moves one way only has gone that way. */
  counts: number[];
}

/** What a path must still do. */
export interface Purpose {
  /** Asked after each move. */
  isMet(): boolean;
  /** Whether a throw is what is wanted. */
  isMetBy(error: unknown): boolean;
}

/** Plays other versions of a path, and keeps the latest that still serves its purpose. */
export class Rehearsal {
  /** The best path so far, up to its last move, and the moment at which that ends. */
  steps: Step[] = [];
  last: Moment;
  /** Whether the last move that was played met the purpose. */
  isMet = false;
  #walker: Walker;
  #senses: Senses;
  #purpose: Purpose;
  #counts: Field[];

  constructor(walker: Walker, senses: Senses, purpose: Purpose, last: Moment) {
    this.#walker = walker;
    this.#senses = senses;
    this.#purpose = purpose;
    this.last = last;
    this.#counts = senses.progress.filter(({ isOneWay }) => isOneWay);
  }

  #here(): Step {
    const { level, place, stage, reader, here, point, health } = this.#senses;
    const { isTurnBased, isPoint } = here;
    const position = mix(mix(level, place), isTurnBased ? reader.layout : stage);
    const counts = this.#counts.map(({ advance }) => advance);
    return {
      ...point,
      moment: this.#walker.at,
      place: mix(level, place),
      position,
      isTurnBased,
      isPoint,
      health,
      level,
      counts,
    };
  }

  *goTo({ moment }: Pick<Step, "moment">, looks = false): Job {
    this.isMet = false;
    yield* this.#walker.goTo(moment);
    if (looks) yield* this.#senses.lookSlowly(false);
  }

  /** Plays a move. It gives nothing if the run cannot go on, whether or not that is what was wanted. */
  *play(move: Move): Job<Step | undefined> {
    try {
      yield* this.#walker.play(move);
      yield* this.#senses.lookSlowly(false);
      this.isMet = this.#purpose.isMet();
    } catch (error) {
      this.isMet = this.#purpose.isMetBy(error);
      return undefined;
    }
    return this.#walker.playing && !this.isMet ? this.#here() : undefined;
  }

  moveAfter(step: number): Move {
    return (this.steps[step + 1]?.moment ?? this.last).move;
  }

  /** Takes a path if it has just met the purpose. */
  adopt(steps: Step[], ifSooner = false): boolean {
    const { at } = this.#walker;
    if (!this.isMet || (ifSooner && at.tick >= this.last.tick)) return false;
    [this.steps, this.last] = [steps, at];
    return true;
  }

  /** Plays some moves from the start, each as `change` makes it when its turn comes, and takes them if they serve. */
  *playAll(moves: Move[], change = (move: Move): Move => move): Job<boolean> {
    yield* this.goTo({ moment: this.#walker.root }, true);
    const steps = [this.#here()];
    for (const move of moves) {
      const step = yield* this.play(change(move));
      if (!step) break;
      if (steps.push(step) % 16 === 0) yield* this.#walker.keep();
    }
    return this.adopt(steps);
  }
}
