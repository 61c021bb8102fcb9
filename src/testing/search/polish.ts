// Makes a path that a search found shorter and calmer, while it still gets where it did.
import { inputOf } from "../../core/players.js";
import type { Random } from "../../core/random.js";
import type { Job } from "../slices.js";
import { alone, type Move, ticksOf } from "./moves.js";
import { withoutPauses } from "./pauses.js";
import type { Cast } from "./players/cast.js";
import { type Purpose, Rehearsal, type Step } from "./rehearsal.js";
import { Retrace } from "./retrace.js";
import type { Senses } from "./senses.js";
import { type Moment, movesTo, type Walker } from "./walker.js";

/** Some moves to play in the place of those up to step `to`. The run has already played them. */
type Rewrite = (from: number) => Job<{ steps: Step[]; to: number } | undefined>;

/** How many positions are tried in looking for one short cut. */
const SHORT_CUT_POSITIONS = 250;
/** A calmer move must lead back to the same position within this many. */
const SETTLES_WITHIN = 6;
/** The fewest ticks that a move is shown for, where time does not matter. */
const WATCHABLE_TICKS = { key: 8, pointer: 24 };

export class Polisher {
  #walker: Walker;
  #senses: Senses;
  #cast: Cast;
  #random: Random;
  #path: Rehearsal;

  constructor(walker: Walker, senses: Senses, cast: Cast, random: Random, purpose: Purpose, last: Moment) {
    this.#walker = walker;
    this.#senses = senses;
    this.#cast = cast;
    this.#random = random;
    this.#path = new Rehearsal(walker, senses, purpose, last);
  }

  /** The end of the best path so far. */
  get best(): Moment {
    return this.#path.last;
  }

  /** Leaves out the moves between two steps, and gives up as soon as the rest goes astray. */
  *#cut(from: number, to: number): Job<boolean> {
    const old = this.#path.steps;
    const steps = old.slice(0, from + 1);
    yield* this.#path.goTo(old[from]);
    for (let at = to; at < old.length; at++) {
      const step = yield* this.#path.play(this.#path.moveAfter(at));
      const was = old[at + 1];
      if (!step || !was) break;
      const { cell, isPoint } = this.#senses.here;
      if (isPoint && Math.abs(step.x - was.x) + Math.abs(step.y - was.y) > (step.isTurnBased ? 0 : 2 * cell)) break;
      steps.push(step);
    }
    return this.#path.adopt(steps);
  }

  /** Cuts out trips that came back to where they began, the longest first, until `until` says to stop. */
  *#cutLoops(until: () => boolean): Job {
    const tried = new Set<string>();
    for (let again = true; again && !until(); ) {
      const steps = this.#path.steps;
      const visits = new Map<number, number[]>();
      const loops: { from: number; to: number; worth: number }[] = [];
      for (const [to, step] of steps.entries()) {
        const earlier = visits.get(step.place) ?? [];
        for (const from of new Set([earlier[0], ...[1, 2, 3, 5, 9, 17].map((back) => earlier.at(-back))])) {
          if (from === undefined) continue;
          const { x, y, position, moment } = steps[from];
          // One that changed nothing, and came back to the very spot, is likely to go.
          const odds = (position === step.position ? 1 : 0.15) * (x === step.x && y === step.y ? 1 : 0.5);
          loops.push({
            from,
            to,
            worth: (odds * (step.moment.tick - moment.tick)) / (this.#path.last.tick - step.moment.tick + 200),
          });
        }
        earlier.push(to);
        visits.set(step.place, earlier);
      }
      this.#walker.effort += steps.length;
      again = false;
      for (const { from, to } of loops.sort((a, b) => b.worth - a.worth)) {
        const name = `${steps[from].position} ${steps[to].position} ${steps[to].moment.tick - steps[from].moment.tick}`;
        if (tried.has(name)) continue;
        tried.add(name);
        if (until() || (again = yield* this.#cut(from, to))) break;
      }
    }
  }

  /** Has the players who were not being led stand still, over all of the path and then over ever smaller parts. */
  *#dismiss(until: () => boolean): Job {
    for (let parts = 1; parts <= 8; parts *= 2)
      for (let part = 0; part < parts && !until(); part++) {
        const moves = movesTo(this.#path.last);
        const fewer = moves.map((move, i) => (Math.floor((i * parts) / moves.length) === part ? alone(move) : move));
        if (fewer.some((move, i) => move !== moves[i])) yield* this.#path.playAll(fewer);
      }
  }

  /** Goes along the path once, taking each change that leads back to it. They stand only if the purpose is then met. */
  *#rewrite(change: Rewrite, until: () => boolean): Job<boolean> {
    const old = this.#path.steps;
    const steps = [old[0]];
    for (let at = 0; at < old.length; ) {
      const last = steps[steps.length - 1];
      yield* this.#path.goTo(last);
      const changed = until() ? undefined : yield* change(at);
      if (this.#path.isMet) break;
      if (changed) steps.push(...changed.steps);
      else if (this.#walker.at !== last.moment) yield* this.#path.goTo(last);
      const step = changed ? undefined : yield* this.#path.play(this.#path.moveAfter(at));
      at = changed?.to ?? at + 1;
      if (changed) continue;
      if (!step || step.place !== old[at]?.place) break;
      steps.push(step);
    }
    // A change may have met the purpose some moves in.
    return this.#path.isMet && (yield* this.#path.playAll(movesTo(this.#walker.at)));
  }

  /** Where a press is a move: the way, among the nearest positions, to the latest step that saves any. */
  #shortCuts(): Rewrite {
    const old = this.#path.steps;
    const latest = new Map(old.map(({ position }, i) => [position, i]));
    const self = this;
    let restsUntil = 0;
    return function* (from) {
      if (!old[from].isTurnBased || from < restsUntil) return undefined;
      const start = self.#walker.at;
      const ways = new Map<number, Step[]>([[old[from].position, []]]);
      let best: { steps: Step[]; to: number } | undefined;
      let tries = 4 * SHORT_CUT_POSITIONS;
      for (const way of ways.values()) {
        const moment = way.at(-1)?.moment ?? start;
        yield* self.#path.goTo({ moment });
        const choices = self.#cast.choices();
        for (let i = 0; i < choices.length && tries-- > 0; i++) {
          if (i > 0) yield* self.#path.goTo({ moment });
          const step = yield* self.#path.play(choices.at(i) as Move);
          if (self.#path.isMet) return undefined;
          if (!step || ways.has(step.position)) continue;
          const [steps, to] = [[...way, step], latest.get(step.position) ?? 0];
          ways.set(step.position, steps);
          if (to - steps.length > (best ? best.to - best.steps.length : from)) best = { steps, to };
        }
        if (tries <= 0) break;
      }
      if (!best) restsUntil = from + 6;
      return best;
    };
  }

  /** In real time: the same move with no more held than before it, if that soon comes to the same. */
  #calming(): Rewrite {
    const old = this.#path.steps;
    const self = this;
    return function* (from) {
      const move = self.#path.moveAfter(from);
      const { hold, events, by, others } = move[0] ?? {};
      const { held } = inputOf(self.#walker.engine.data, by ?? 0);
      const kept = hold?.filter((action) => held.has(action));
      if (!hold || !kept || (kept.length === hold.length && !events)) return undefined;
      const steps: Step[] = [];
      for (let at = from; at < from + SETTLES_WITHIN && at + 1 < old.length; at++) {
        const without = (each: Move): Move =>
          each.map((beat) => ({
            ...beat,
            hold: beat.hold?.filter((action) => kept.includes(action) || !hold.includes(action)),
          }));
        const next = self.#path.moveAfter(at);
        const step = yield* self.#path.play(
          at === from ? [{ hold: kept, by, others, ticks: ticksOf(move) }] : steps.length < 2 ? without(next) : next,
        );
        if (!step) return undefined;
        steps.push(step);
        const was = old[at + 1];
        if (step.position === was.position && step.x === was.x && step.y === was.y) return { steps, to: at + 1 };
      }
      return undefined;
    };
  }

  /** Spends about so much effort on making the path shorter. It may be stopped at any point. */
  *shorten(effort: number): Job {
    const walker = this.#walker;
    const began = walker.effort;
    const past = (share: number) => (): boolean => walker.effort > began + share * effort;
    if (this.#path.last === walker.root || !(yield* this.#path.playAll(movesTo(this.#path.last)))) return;
    const hasTurns = this.#path.steps.filter(({ isTurnBased }) => isTurnBased).length * 2 > this.#path.steps.length;
    for (const moves of yield* withoutPauses(walker, movesTo(this.#path.last)))
      if (yield* this.#path.playAll(moves)) break;
    yield* this.#dismiss(past(0.1));
    yield* this.#cutLoops(past(0.1));
    yield* new Retrace(this.#path, walker, this.#senses, this.#cast, this.#random, past(0.75)).run(past(0.45));
    // What no scene answers can go all at once.
    yield* this.#path.playAll(movesTo(this.#path.last), (move) => this.#cast.trimmed(move));
    yield* this.#cutLoops(past(hasTurns ? 0.75 : 0.85));
    for (let before = Infinity; hasTurns && this.#path.steps.length < before && !past(0.85)(); ) {
      before = this.#path.steps.length;
      yield* this.#rewrite(this.#shortCuts(), past(0.85));
    }
    if (!hasTurns) yield* this.#rewrite(this.#calming(), past(1));
    yield* this.#cutLoops(past(1));
  }

  /** Leaves time after each move to see it, where that changes nothing. */
  *slowDown(): Job {
    if (!this.#walker.engine.definition.screen || !this.#path.steps.some(({ isTurnBased }) => isTurnBased)) return;
    const slower = this.#path.steps.map(({ isTurnBased }, i) => {
      const move = this.#path.moveAfter(i);
      const wanted = WATCHABLE_TICKS[move[0]?.events ? "pointer" : "key"];
      if (!isTurnBased || move.length < 2) return move;
      const each = (last: boolean): number => (move.length > 2 ? wanted / 3 : last ? wanted - 1 : 1);
      return move.map((beat, n) => ({ ...beat, ticks: Math.max(beat.ticks, each(n === move.length - 1)) }));
    });
    yield* this.#path.playAll(slower);
  }
}
