// A search's path wanders. This does what it achieved again, one thing after another, by as straight a way as it can find.
import type { Point } from "../../core/geometry.js";
import type { Random } from "../../core/random.js";
import type { Job } from "../slices.js";
import type { Field } from "./field.js";
import { type Move, ticksOf } from "./moves.js";
import type { Cast } from "./players/cast.js";
import type { Rehearsal, Step } from "./rehearsal.js";
import type { Senses } from "./senses.js";
import type { Walker } from "./walker.js";

/** A step of the old path after which some counts first had some values. With none, it is the end of the path. */
interface Milestone {
  step: number;
  counts: [field: Field, value: number][];
}

/** How many ways to a milestone are tried once one is known, and at most. */
const TRIES = 6;
const MOST_TRIES = 60;
const MOST_CHOICES = 1000;
const MOST_SETBACKS = 12;

const wayOf = ({ ups, downs }: Field): number => Math.sign(ups - downs);

export class Retrace {
  #rehearsal: Rehearsal;
  #walker: Walker;
  #senses: Senses;
  #cast: Cast;
  #random: Random;
  #until: () => boolean;

  constructor(rehearsal: Rehearsal, walker: Walker, senses: Senses, cast: Cast, random: Random, until: () => boolean) {
    this.#rehearsal = rehearsal;
    this.#walker = walker;
    this.#senses = senses;
    this.#cast = cast;
    this.#random = random;
    this.#until = until;
  }

  #milestones(): Milestone[] {
    const { steps, counts } = this.#rehearsal;
    const best = [...steps[0].counts];
    const milestones = steps.flatMap(({ counts: values }, step): Milestone[] => {
      const risen = counts.flatMap((field, i): Milestone["counts"] =>
        wayOf(field) * (values[i] - best[i]) > 0 ? [[field, (best[i] = values[i])]] : [],
      );
      return risen.length > 0 ? [{ step, counts: risen }] : [];
    });
    return [...milestones, { step: steps.length, counts: [] }];
  }

  #isAt({ counts }: Milestone): boolean {
    return counts.length > 0 && counts.every(([field, value]) => wayOf(field) * (field.value - value) >= 0);
  }

  /** Goes to where the old path was a little before a milestone, and then does as that did. */
  *#approach(to: number, from: number): Iterable<Move> {
    const { steps } = this.#rehearsal;
    const [senses, random] = [this.#senses, this.#random];
    let first = Math.max(from, to - random.pick([1, 1, 2, 3, 5, 9, 17]));
    // What is done in a menu begins with opening it.
    while (first > from && !steps[first].isPoint) first--;
    const target: Point = steps[random.chance(0.3) ? Math.min(to, steps.length - 1) : first];
    if (senses.here.isPoint && steps[first].isPoint) yield* this.#cast.wayTo(target);
    for (let step = first; step < to; step++) yield this.#rehearsal.moveAfter(step);
  }

  /** The ways that might lead from where the run is to step `to` of the old path, from its step `from`. */
  *#ways(from: number, to: number): Iterable<Iterable<Move>> {
    const moves = Array.from({ length: to - from }, (_, i) => this.#rehearsal.moveAfter(from + i));
    const choices = this.#senses.here.isTurnBased && !this.#senses.here.isPoint ? this.#cast.choices() : [];
    const others = [...this.#cast.likes(moves[moves.length - 1])];
    for (let i = 0; i < Math.min(MOST_CHOICES, choices.length); i++) others.push(choices.at(i) as Move);
    if (moves.length > 1) for (const move of others) yield [move];
    for (let tries = 0; tries < MOST_TRIES; tries++) yield tries === TRIES ? moves : this.#approach(to, from);
  }

  /** The quickest way that it finds to a milestone, unhurt or no more so than the old path was. */
  *#reach(start: Step, from: number, milestone: Milestone): Job<Step[] | undefined> {
    const rehearsal = this.#rehearsal;
    const { health } = rehearsal.steps[Math.min(milestone.step, rehearsal.steps.length - 1)];
    let best: Step[] | undefined;
    let left = Infinity;
    yield* rehearsal.goTo(start, true);
    if (this.#isAt(milestone)) return [];
    yield* this.#walker.keep(Infinity);
    for (const way of this.#ways(from, milestone.step)) {
      if (left-- <= 0 || this.#until()) break;
      const steps: Step[] = [];
      const last = best?.at(-1)?.moment.tick ?? Infinity;
      yield* rehearsal.goTo(start, true);
      for (const move of way) {
        const step = this.#walker.at.tick + ticksOf(move) < last ? yield* rehearsal.play(move) : undefined;
        if (rehearsal.isMet) return steps;
        if (!step) break;
        steps.push(step);
        if (!this.#isAt(milestone)) continue;
        if (step.health >= Math.min(health, start.health)) [best, left] = [steps, Math.min(left, steps.length > 1 ? TRIES : 0)];
        break;
      }
    }
    return best;
  }

  /** Takes the new path, if it gets to the end sooner. */
  *run(): Job {
    const rehearsal = this.#rehearsal;
    const milestones = this.#milestones();
    const legs: Step[][] = [[rehearsal.steps[0]]];
    for (let setbacks = 0; setbacks < MOST_SETBACKS && !this.#until(); ) {
      const done = legs.length - 1;
      const start = legs.findLast(({ length }) => length > 0)?.at(-1) as Step;
      const leg = yield* this.#reach(start, milestones[done - 1]?.step ?? 0, milestones[done]);
      if (leg) legs.push(leg);
      if (rehearsal.isMet) return void rehearsal.adopt(legs.flat(), true);
      // The last way may have left it with none to go on by.
      if (!leg) legs.length = Math.max(1, legs.length - 1 - (setbacks++ % 3));
    }
  }
}
