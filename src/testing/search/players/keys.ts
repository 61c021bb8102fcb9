// Players who use a game's actions.
import type { InputEvent } from "../../../core/input.js";
import type { Random } from "../../../core/random.js";
import type { Habits } from "../habits.js";
import { tap, wait } from "../moves.js";
import type { Player, Style } from "./player.js";

/**
 * For each action, the way that it steers along each axis of the place. One with no opposite, such as a jump, does
 * not steer: it has to be let go and pressed again.
 */
export function steering(actions: readonly string[], habits: Habits): number[][] {
  const ways = actions.map((action) => habits.place.map((field) => habits.wayOf(action, field)));
  return ways.map((own) => own.map((way, axis) => (ways.some((other) => other[axis] === -way) ? way : 0)));
}

/** How a player uses the actions that do not steer: for how much of the time, and for how long at once. */
export class Fingers {
  #actions: readonly string[];
  #random: Random;
  #shares: number[];
  #churn: number;

  constructor(actions: readonly string[], random: Random, shares: readonly number[]) {
    this.#actions = actions;
    this.#random = random;
    this.#shares = actions.map(() => random.pick(shares));
    this.#churn = random.pick([0.5, 1, 1]);
  }

  next(before: readonly string[] | undefined): string[] {
    const random = this.#random;
    return this.#actions.filter((action, i) =>
      !before || random.chance(this.#churn) ? random.chance(this.#shares[i]) : before.includes(action),
    );
  }
}

export const SOME_OF_THE_TIME = [0, 0, 0.15, 0.3, 0.5, 0.5, 0.7, 1];
export const ticksAt = (pace: number, random: Random): number => random.int(pace >> 1, pace + (pace >> 1));

/**
 * Holds each action for its own share of the time, and many for none. Leaving actions out is what finds things: a player
 * who presses everything never saves up for long, and never walks far in one direction.
 */
export function holder(actions: readonly string[], habits: Habits, random: Random, wild: boolean): Style {
  const fingers = new Fingers(actions, random, [0, ...SOME_OF_THE_TIME]);
  const pace = random.pick([3, 6, 10, 16]);
  const ways = wild && random.chance(0.2) ? [] : steering(actions, habits);
  const opposes = (one: string, other: string): boolean =>
    ways[actions.indexOf(one)]?.some((way, axis) => way * ways[actions.indexOf(other)][axis] < 0);
  const analogue = wild && random.chance(0.05);
  return {
    sort: "holder",
    *start() {
      for (let hold: string[] | undefined; ; ) {
        const events = analogue
          ? hold?.map((action): InputEvent => ["push", action, 10 * random.int(1, 10)])
          : undefined;
        hold = random
          .shuffle(fingers.next(hold))
          .filter((one, i, all) => !all.slice(0, i).some((other) => opposes(one, other)));
        yield [{ hold, events, ticks: ticksAt(pace, random) }];
      }
    },
  };
}

/** Holds each action for its own share of the time, with no care for what it does. */
export function* masher(actions: readonly string[], shares: readonly number[], random: Random): Player {
  for (;;) yield [{ hold: actions.filter((_, i) => random.chance(shares[i])), ticks: ticksAt(20, random) }];
}

/** Keeps going one way, with a pause now and then. `heading` has -1, 0 or 1 for each axis, and any way will do without it. */
export function runner(actions: readonly string[], habits: Habits, random: Random, heading?: number[]): Style {
  const ways = steering(actions, habits);
  const wanted = heading ?? habits.place.map(() => random.int(-1, 1));
  const ahead = actions.filter((_, i) => ways[i].some((way, axis) => way * wanted[axis] > 0));
  const fingers = new Fingers(
    actions.filter((_, i) => !ways[i].some(Boolean)),
    random,
    SOME_OF_THE_TIME,
  );
  const pace = random.pick([6, 10, 14, 20]);
  const pauses = random.pick([0, 0, 0.1, 0.25]);
  return {
    sort: "runner",
    *start() {
      for (let others: string[] | undefined; ; ) {
        others = fingers.next(others);
        yield [{ hold: random.chance(pauses) ? others : [...ahead, ...others], ticks: ticksAt(pace, random) }];
      }
    },
  };
}

/** Taps some of the actions, often one several times over. */
export function tapper(actions: readonly string[], habits: Habits, random: Random): Style {
  const share = random.pick([0.3, 0.5, 0.8, 1]);
  const some = [random.pick(actions), ...actions.filter(() => random.chance(share))];
  const again = random.pick([0, 0.5, 0.8]);
  const gap = random.pick(habits.isTurnBased ? [0, 0, 0, 0, 4, 14] : [1, 4, 8, 14]);
  return {
    sort: "tapper",
    *start() {
      for (let action = random.pick(some); ; action = random.chance(again) ? action : random.pick(some))
        yield tap(action, gap || habits.gap);
    },
  };
}

/** Taps one action a few times, steers some steps one way, and commits with another: turn, shift and drop, say. */
export function placer(actions: readonly string[], habits: Habits, random: Random): Style {
  const ways = steering(actions, habits);
  const steers = actions.filter((_, i) => ways[i].some(Boolean));
  const others = steers.length < actions.length ? actions.filter((action) => !steers.includes(action)) : actions;
  const [first, last] = [random.pick(others), random.pick(others)];
  const gap = random.pick([1, 1, 4]);
  return {
    sort: "placer",
    *start() {
      const steps = Array(random.int(0, 5)).fill(random.pick(steers.length > 0 ? steers : actions));
      yield [...Array(random.int(0, 3)).fill(first), ...steps, last].flatMap((action) => tap(action, gap));
    },
  };
}

/** Keeps one action down, as on a lever. */
export const leaner = (action: string): Style => ({
  sort: "leaner",
  *start() {
    for (;;) yield [{ hold: [action], ticks: 20 }];
  },
});

export function idler(random: Random): Style {
  const ticks = random.pick([8, 30, 60]);
  return {
    sort: "idler",
    *start() {
      for (;;) yield wait(ticks);
    },
  };
}
