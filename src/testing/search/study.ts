// Learns what input does, by playing from one moment with and without it.
import type { Random } from "../../core/random.js";
import { offerers } from "../../kit/ui/offers.js";
import type { Job } from "../slices.js";
import type { Field } from "./field.js";
import type { Habits } from "./habits.js";
import { type Move, tap, ticksOf, wait } from "./moves.js";
import type { Senses } from "./senses.js";
import type { Moment, Walker } from "./walker.js";

/** How long input is tried for, and how long is then left for what it did to pass or to last. */
const PUSH_TICKS = 8;
const REST_TICKS = 32;
const GAPS = [1, 3, 6, 10, 16, 24];
const MOST_TRIALS = 10;

/** What one look saw. */
interface Seen {
  values: Map<Field, number>;
  /** How many values each of those is the sum of. */
  items: Map<Field, number>;
  layout: number;
  place: number;
}

/** Some input to try, and the action that it is of, if it is of one. */
export interface Trial {
  move: Move;
  action?: string;
}

function differences(one: Seen, other: Seen): [field: Field, by: number][] {
  const found: [Field, number][] = [];
  for (const [field, value] of one.values) {
    const by = value - (other.values.get(field) ?? value);
    if (by !== 0 && one.items.get(field) === other.items.get(field)) found.push([field, by]);
  }
  return found;
}

const sameLayout = (one: Seen, other: Seen): boolean => one.layout === other.layout && one.place === other.place;

export class Study {
  #walker: Walker;
  #senses: Senses;
  #random: Random;
  #from: Moment;
  #habits: Habits;
  #check: () => Job | undefined;

  /** Studies the moment at which the run is. `check` is called after each look, since this is play like any other. */
  constructor(walker: Walker, senses: Senses, random: Random, check: () => Job | undefined) {
    this.#walker = walker;
    this.#senses = senses;
    this.#random = random;
    this.#from = walker.at;
    this.#habits = senses.here;
    this.#check = check;
  }

  /** Plays on, and gives what is then seen if the run is still in the same scene. */
  *#then(move: Move): Job<Seen | undefined> {
    const senses = this.#senses;
    if (!this.#walker.playing) return undefined;
    yield* this.#walker.play(move);
    yield* senses.lookSlowly(false);
    yield* this.#check() ?? [];
    if (!this.#walker.playing || senses.here !== this.#habits) return undefined;
    const present = senses.reader.quick.filter(({ items }) => items > 0);
    return {
      values: new Map(present.map((field) => [field, field.value])),
      items: new Map(present.map((field) => [field, field.items])),
      layout: senses.reader.layout,
      place: senses.place,
    };
  }

  *#after(move: Move): Job<Seen | undefined> {
    yield* this.#walker.goTo(this.#from);
    return yield* this.#then(move);
  }

  *run(others: Trial[]): Job {
    const habits = this.#habits;
    const { screen, owner } = this.#walker.engine.definition;
    const held = owner.actions.map((action): Trial => ({ action, move: [{ hold: [action], ticks: PUSH_TICKS }] }));
    const trials = [...this.#random.shuffle(screen ? held : []).slice(0, MOST_TRIALS), ...others];
    const { height } = this.#senses;
    const { rules } = this.#walker.engine.stage;
    habits.samples++;
    yield* this.#walker.keep(Infinity);
    const rest = wait(screen ? REST_TICKS : 0);
    const idle = yield* this.#after(wait(screen ? PUSH_TICKS : 0));
    const rested = yield* this.#then(rest);
    const { health } = this.#senses;
    const later = yield* this.#then([...rest, ...rest]);
    if (rested && (this.#walker.engine.data.outcome === "lost" || this.#senses.health < health)) habits.deadly++;
    if (!idle) return;
    const drifted = rested && later ? differences(rested, later).map(([field]) => field) : [];
    for (const field of later?.values.keys() ?? []) field.trials++;
    for (const field of drifted) field.drifts++;
    if (drifted.length > 0 || !later) habits.restless++;

    const lively: Trial[] = [];
    const swayed = new Set<Field>();
    for (const trial of trials) {
      const soon = yield* this.#after(trial.move);
      if (trial.action && habits.isPoint) this.#noteOpening(trial.action, height);
      const late = soon && rested && (yield* this.#then(rest));
      if (!soon || habits.takeBacks.includes(trial.action as string)) continue;
      const changes = differences(soon, idle);
      const lasting = late && rested ? differences(late, rested) : changes;
      this.#note(trial, changes, lasting);
      for (const [field] of lasting) swayed.add(field);
      if (changes.length > 0 || soon.layout !== idle.layout) lively.push(trial);
    }
    for (const field of swayed) field.sways++;
    // What a menu offers takes several presses, so it is no pause though no one of them shows anything.
    if (lively.length > 0 || offerers.has(rules)) habits.lively++;
    if (lively.length === 0) return;
    habits.conclude();
    const actions = lively.flatMap(({ action }) => action ?? []);
    const runsOn = screen && (!later || (habits.isPoint && habits.place.some((field) => drifted.includes(field))));
    if (runsOn || (yield* this.#holdingMatters(actions))) habits.timed++;
    else if (actions.length > 0) {
      yield* this.#findGap(actions);
      yield* this.#findTakeBacks(actions);
    }
    habits.conclude();
    this.#senses.review();
  }

  /** An action that always opens a scene in which there is nothing to do is a pause. */
  #noteOpening(action: string, height: number): void {
    const { opens } = this.#habits;
    const { scene, did = 0, of = 0 } = opens.get(action) ?? {};
    const isOpen = this.#senses.height > height;
    opens.set(action, { scene: isOpen ? this.#senses.here : scene, did: did + Number(isOpen), of: of + 1 });
  }

  #note({ action }: Trial, changes: [Field, number][], lasting: [Field, number][]): void {
    const { sways } = this.#habits;
    for (const [field] of [...changes, ...lasting])
      if (!sways.has(field)) sways.set(field, { soon: 0, lasting: 0, steps: [], pushes: new Map() });
    for (const [field, by] of changes) {
      const sway = sways.get(field);
      if (!sway) continue;
      sway.soon++;
      sway.steps.push(Math.abs(by));
      if (action !== undefined) sway.pushes.set(action, (sway.pushes.get(action) ?? 0) + Math.sign(by));
    }
    for (const [field] of lasting) (sways.get(field) as { lasting: number }).lasting++;
  }

  *#holdingMatters(actions: string[]): Job<boolean> {
    for (const action of actions.slice(0, 4)) {
      const brief = yield* this.#after(tap(action, PUSH_TICKS + 3));
      const long = yield* this.#after([{ hold: [action], ticks: 4 }, ...wait(PUSH_TICKS)]);
      if (brief && long && (brief.layout !== long.layout || differences(brief, long).length > 0)) return true;
    }
    return false;
  }

  /** A game may ignore a press while the last move is still being shown. */
  *#findGap(actions: string[]): Job {
    const habits = this.#habits;
    const taps = Array.from({ length: 5 }, () => this.#random.pick(actions));
    const spaced = (gap: number): Move => taps.flatMap((action) => tap(action, gap));
    const slowly = [...spaced(GAPS[GAPS.length - 1]), ...wait(PUSH_TICKS)];
    const wanted = yield* this.#after(slowly);
    for (const gap of wanted ? GAPS : []) {
      const seen = yield* this.#after([...spaced(gap), ...wait(ticksOf(slowly) - ticksOf(spaced(gap)))]);
      if (seen && wanted && (habits.isPoint ? seen.place === wanted.place : sameLayout(seen, wanted)))
        return void habits.gaps.push(gap);
    }
  }

  /** After undo or restart, it makes no difference what the move before was. */
  *#findTakeBacks(actions: string[]): Job {
    const { gap, wipes, takeBacks } = this.#habits;
    const [one, other] = actions.filter((action) => !takeBacks.includes(action)).map((action) => tap(action, gap));
    const [first, second] = other ? [yield* this.#after(one), yield* this.#after(other)] : [];
    if (!first || !second || sameLayout(first, second)) return;
    for (const action of this.#walker.engine.definition.owner.actions.slice(0, 2 * MOST_TRIALS)) {
      const afterOne = yield* this.#after([...one, ...tap(action, gap)]);
      const afterOther = yield* this.#after([...other, ...tap(action, gap)]);
      const [did, of] = wipes.get(action) ?? [0, 0];
      if (afterOne && afterOther) wipes.set(action, [did + (sameLayout(afterOne, afterOther) ? 1 : 0), of + 1]);
    }
  }
}
