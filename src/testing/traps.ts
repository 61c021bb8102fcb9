import type { Engine } from "../core/engine.js";
import { outside } from "../core/outside.js";

/** A call that a replay cannot repeat. */
export interface Trapped {
  message: string;
  /** Its stack is the call's. */
  error: Error;
}

const PORTABLE = ["sin", "cos", "tan", "asin", "acos", "atan", "atan2", "exp", "log", "pow", "hypot"];
const UNPORTABLE = [
  ...PORTABLE,
  "sinh",
  "cosh",
  "tanh",
  "asinh",
  "acosh",
  "atanh",
  "expm1",
  "log1p",
  "log2",
  "log10",
  "cbrt",
];
const USE_TIME = "is the real time, which differs in every run. Use game.timeMs, or a timer.";
const USE_RANDOM = "differs in every run. Use game.random.next().";

/** The real clock, for the tools' own use. */
export const now: () => number = performance.now.bind(performance);

/**
 * Catches a game that reaches outside itself. While an engine is being watched, such calls are noted and
 * get an answer that depends only on the tick, so that the rest of a search is still repeatable.
 */
class Traps {
  caught: Trapped[] = [];
  #engine: Engine | undefined;
  #calls = 0;
  #callsThisTick = 0;
  #users = 0;
  #undo: (() => void)[] = [];

  /** Puts the traps in place until `remove`. They do nothing except between `watch` and `rest`. */
  install(): void {
    if (this.#users++ > 0) return;
    const time = (): number => (this.#engine?.data.tick ?? 0) * 16;
    const random = (): number => (Math.imul(time() * 977 + ++this.#callsThisTick, 0x9e3779b1) >>> 0) / 0x100000000;
    this.#trap(Math, "random", `Math.random() ${USE_RANDOM}`, random);
    this.#trap(
      crypto,
      "randomUUID",
      `crypto.randomUUID() differs in every run. Count ids in the state.`,
      () => `${random()}`,
    );
    this.#trap(crypto, "getRandomValues", `crypto.getRandomValues() ${USE_RANDOM}`, (array) => array);
    this.#trap(Date, "now", `Date.now() ${USE_TIME}`, () => 1e12 + time());
    this.#trap(performance, "now", `performance.now() ${USE_TIME}`, time);
    for (const name of ["setTimeout", "setInterval"]) {
      this.#trap(
        globalThis,
        name,
        `${name}() runs outside the game's ticks. Use game.${name === "setTimeout" ? "after" : "every"}(ms, message).`,
        () => 0,
      );
    }
    for (const name of UNPORTABLE) {
      const mend = PORTABLE.includes(name)
        ? `Import ${name} from "tickwright" and use that.`
        : 'Build it from exp, log and pow from "tickwright".';
      this.#trap(Math, name, `Math.${name}() differs between browsers and Node, so replays would drift. ${mend}`);
    }
    const RealDate = Date;
    globalThis.Date = new Proxy(RealDate, {
      construct: (target, values, wanted) =>
        Reflect.construct(
          target,
          values.length === 0 && this.#note(`new Date() ${USE_TIME}`) ? [1e12 + time()] : values,
          wanted,
        ),
    });
    this.#undo.push(() => (globalThis.Date = RealDate));
  }

  remove(): void {
    if (--this.#users === 0) for (const undo of this.#undo.splice(0).reverse()) undo();
    this.rest();
  }

  #trap(owner: object, name: string, message: string, answer?: (first: unknown) => unknown): void {
    const own = Object.getOwnPropertyDescriptor(owner, name);
    const real = Reflect.get(owner, name);
    const trap = (...values: unknown[]): unknown =>
      this.#note(message) && answer ? answer(values[0]) : real.apply(owner, values);
    Object.defineProperty(owner, name, { value: Object.assign(trap, real), configurable: true, writable: true });
    this.#undo.push(() => (own ? Object.defineProperty(owner, name, own) : Reflect.deleteProperty(owner, name)));
  }

  #note(message: string): boolean {
    if (!this.#engine || outside.running) return false;
    // Stacks are slow to take, so a game that does this all the time is only sampled.
    if (++this.#calls < 200 || this.#calls % 499 === 0) this.caught.push({ message, error: new Error(message) });
    return true;
  }

  /** Forgets what has been caught, and samples afresh. */
  reset(): void {
    this.caught = [];
    this.#calls = 0;
  }

  watch(engine: Engine): void {
    this.#engine = engine;
    this.#callsThisTick = 0;
    // A hang that was cut off may have left it set.
    outside.running = false;
  }

  rest(): void {
    this.#engine = undefined;
  }
}

/** There is one set, as there is one `Math`. */
export const traps: Traps = new Traps();

export function withTraps<T>(task: () => T): T {
  traps.install();
  try {
    return task();
  } finally {
    traps.remove();
  }
}
