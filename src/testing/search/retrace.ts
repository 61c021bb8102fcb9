// A search's path wanders. This does what it achieved again, one thing after another, by as straight a way as it can find.
import type { Point } from "../../core/geometry.js";
import type { Random } from "../../core/random.js";
import type { Job } from "../slices.js";
import { mix } from "./choosing.js";
import { apart } from "./ground.js";
import { handOver, type Move, ticksOf } from "./moves.js";
import type { Cast } from "./players/cast.js";
import type { Rehearsal, Step } from "./rehearsal.js";
import type { Senses } from "./senses.js";
import { leaderAt, type Walker } from "./walker.js";

/** A step of the old path that took some counts further than they had been. The last is the path's end, and has none. */
interface Milestone {
  step: number;
  /** The step of the one before it. */
  from: number;
  /** Of those counts, the one that moves least often, and so says most of what was done. */
  count: number | undefined;
  /** Whether it had never moved before. */
  isFirst: boolean;
}

/** How many ways to a milestone are tried: to see if it can be reached early, once one is known, and at most. */
const TRIES = { early: 2, more: 5, most: 16 };
const MOST_CHOICES = 2000;
/** How many moments a search for the way to a place may go on from. */
const MOST_HOMING = 80;
const MOST_SETBACKS = 12;

export class Retrace {
  #path: Rehearsal;
  #walker: Walker;
  #senses: Senses;
  #cast: Cast;
  #random: Random;
  #until: () => boolean;

  constructor(path: Rehearsal, walker: Walker, senses: Senses, cast: Cast, random: Random, until: () => boolean) {
    this.#path = path;
    this.#walker = walker;
    this.#senses = senses;
    this.#cast = cast;
    this.#random = random;
    this.#until = until;
  }

  #milestones(): Milestone[] {
    const { steps } = this.#path;
    const best = [...steps[0].counts];
    const times = best.map(() => 0);
    const rises = steps.flatMap(({ counts }, step) => {
      const risen = [...counts.keys()].filter((i) => counts[i] > best[i]);
      for (const i of risen) [best[i], times[i]] = [counts[i], times[i] + 1];
      return risen.length > 0 ? [{ step, risen }] : [];
    });
    const seen = new Set<number | undefined>();
    return [...rises, { step: steps.length, risen: [] }].map(({ step, risen }, i) => {
      const [count] = risen.sort((a, b) => times[a] - times[b]);
      return { step, from: rises[i - 1]?.step ?? 0, count, isFirst: seen.size < seen.add(count).size };
    });
  }

  /** Where the old path was at a milestone. */
  #stepOf({ step }: Milestone): Step {
    return this.#path.steps[Math.min(step, this.#path.steps.length - 1)];
  }

  /** Whether a step has moved a milestone's count on from `start`, at no more cost than the old path had borne. */
  #passes(step: Step, start: Step, milestone: Milestone): boolean {
    const { count } = milestone;
    const isWell = step.health >= Math.min(start.health, this.#stepOf(milestone).health);
    return isWell && count !== undefined && step.counts[count] > start.counts[count];
  }

  /** Goes to where the old path was a little before a milestone, and then does as that did. */
  *#approach(milestone: Milestone): Iterable<Move> {
    const { steps } = this.#path;
    const { step: to, from } = milestone;
    const leader = this.#path.moveAfter(to - 1)[0]?.by ?? 0;
    if (leader !== this.#walker.leader) yield handOver(leader);
    let first = Math.max(from, to - this.#random.pick([1, 1, 2, 3, 5, 9, 17]));
    // What is done in a menu begins with opening it.
    while (first > 0 && !steps[first].isPoint && this.#senses.here.isPoint) first--;
    // Where another player was is no place to go to.
    while (first < to - 1 && leaderAt(steps[first].moment) !== leader) first++;
    const target = this.#random.chance(0.3) ? this.#stepOf(milestone) : steps[first];
    // And the last thing done in one is followed by closing it.
    const closed = steps.findLastIndex(({ isPoint }, i) => i <= first && isPoint && steps[i - 1]?.isPoint === false);
    if (!this.#senses.here.isPoint && target.isPoint && closed > 0) yield this.#path.moveAfter(closed - 1);
    if (this.#senses.here.isPoint && target.isPoint) yield* this.#cast.wayTo(target);
    for (let step = first; step < to; step++) yield this.#path.moveAfter(step);
    // It may take more blows than the last, which was all that showed.
    for (let again = 0; again < 4; again++) yield this.#path.moveAfter(to - 1);
  }

  /** The ways that might lead from where the run is to a milestone. */
  *#ways(milestone: Milestone, tries: number): Iterable<Iterable<Move>> {
    const { step, from } = milestone;
    const moves = Array.from({ length: step - from }, (_, i) => this.#path.moveAfter(from + i));
    const { isTurnBased, isPoint } = this.#senses.here;
    if (tries > TRIES.early && isTurnBased && !isPoint) {
      const choices = this.#cast.choices();
      for (const move of this.#cast.likes(moves[moves.length - 1])) yield [move];
      for (let i = 1; i <= Math.min(MOST_CHOICES, choices.length); i++) yield [choices.at(choices.length - i) as Move];
    }
    for (let i = 0; i < tries; i++) yield this.#approach(milestone);
    if (tries > TRIES.early && moves.length < 200) yield moves;
  }

  /** The quickest of some ways to a milestone. */
  *#reach(start: Step, milestone: Milestone, tries: number): Job<Step[] | undefined> {
    const path = this.#path;
    let best: Step[] | undefined;
    let left = Infinity;
    yield* path.goTo(start, true);
    yield* this.#walker.keep(Infinity);
    for (const way of this.#ways(milestone, tries)) {
      if (left-- <= 0 || this.#until()) break;
      const steps: Step[] = [];
      const last = best?.at(-1)?.moment.tick ?? Infinity;
      yield* path.goTo(start, true);
      for (const move of way) {
        const step = this.#walker.at.tick + ticksOf(move) < last ? yield* path.play(move) : undefined;
        if (path.isMet) return steps;
        if (!step) break;
        steps.push(step);
        if (!this.#passes(step, start, milestone)) continue;
        [best, left] = [steps, Math.min(left, steps.length > 1 ? TRIES.more : 0)];
        break;
      }
    }
    return best;
  }

  /** Looks for a way round what is in the way, going on each time from the moment that is nearest to a place. */
  *#home(start: Step, milestone: Milestone, place: Point): Job<Step[] | undefined> {
    const [path, target] = [this.#path, this.#stepOf(milestone)];
    const distanceOf = (step: Step): number =>
      step.isPoint && target.isPoint
        ? apart(step, place) / this.#senses.here.cell
        : step.level === target.level
          ? 0
          : 10;
    const open = [{ steps: [start], cost: 0 }];
    const seen = new Set<number>();
    for (let left = MOST_HOMING; left > 0 && open.length > 0 && !this.#until(); left--) {
      const { steps } = open.sort((a, b) => b.cost - a.cost).pop() as (typeof open)[0];
      const from = steps[steps.length - 1];
      yield* path.goTo(from, true);
      for (const move of this.#cast.stepsToward(place)) {
        yield* path.goTo(from);
        const step = yield* path.play(move);
        if (path.isMet) return steps.slice(1);
        if (step && this.#passes(step, start, milestone)) return [...steps.slice(1), step];
        const key = mix(step?.place ?? 0, from.place);
        if (!step || step.health < Math.min(start.health, target.health) || seen.has(key)) continue;
        seen.add(key);
        open.push({ steps: [...steps, step], cost: distanceOf(step) + steps.length / 2 });
      }
    }
    return undefined;
  }

  /** Any way to a milestone. By another path, what it was about may have turned up somewhere else. */
  *#find(start: Step, milestone: Milestone): Job<Step[] | undefined> {
    let steps = yield* this.#reach(start, milestone, TRIES.most);
    if (steps) return steps;
    yield* this.#path.goTo(start, true);
    // A direction is a pair of numbers too.
    const singles = this.#senses.things().filter(([{ x, y }, other]) => !other && Math.abs(x) + Math.abs(y) > 1);
    for (const place of [...(singles.length === 1 ? singles[0] : []), this.#stepOf(milestone)])
      steps ??= yield* this.#home(start, milestone, place);
    return steps;
  }

  /**
   * Takes the new path, if it gets to the end sooner. One that `skips` goes for each first as soon as it can, and
   * until then does a little of each kind of thing that came before it, so that it gathers no more than it needs.
   */
  *#follow(milestones: Milestone[], skips: boolean, until: () => boolean): Job<boolean> {
    const path = this.#path;
    const legs = [{ steps: [path.steps[0]], left: milestones }];
    const done = new Map<number | undefined, number>();
    const timesOf = ({ count }: Milestone): number => done.get(count) ?? 0;
    for (let setbacks = 0; setbacks < MOST_SETBACKS && !until(); ) {
      const start = legs.findLast(({ steps }) => steps.length > 0)?.steps.at(-1) as Step;
      const left = legs[legs.length - 1].left.filter(
        (each) => each.count === undefined || start.counts[each.count] < this.#stepOf(each).counts[each.count],
      );
      const first = skips ? left.findIndex(({ isFirst }) => isFirst) : 0;
      const before = left.slice(0, first).filter((each) => this.#stepOf(each).level === start.level);
      let next = left[first];
      let steps = yield* before.length > 0 ? this.#reach(start, next, TRIES.early) : this.#find(start, next);
      if (!steps && before.length > 0) {
        next = before.reduce((a, b) => (timesOf(b) < timesOf(a) ? b : a));
        steps = yield* this.#reach(start, next, TRIES.more);
      }
      if (path.isMet) return path.adopt([...legs.flatMap((leg) => leg.steps), ...(steps ?? [])], true);
      done.set(next.count, timesOf(next) + 1);
      // What cannot be reached may not be needed. Or else the last leg has left no way on.
      if (steps || (!next.isFirst && done.size > 1))
        legs.push({ steps: steps ?? [], left: left.filter((each) => each !== next) });
      else legs.length = Math.max(1, legs.length - 1 - (setbacks++ % 3));
    }
    return false;
  }

  /** With several kinds of thing to do, it first tries doing less, unless `isHalfSpent`. */
  *run(isHalfSpent: () => boolean): Job {
    const milestones = this.#milestones();
    const hasChoice = milestones.filter(({ isFirst }) => isFirst).length > 2;
    if (!hasChoice || !(yield* this.#follow(milestones, true, isHalfSpent)))
      yield* this.#follow(milestones, false, this.#until);
  }
}
