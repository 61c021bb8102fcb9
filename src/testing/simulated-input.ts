import type { Engine } from "../core/engine.js";
import { fail, shown } from "../core/errors.js";
import { type InputEvent, type OwnEvent, ownerOf } from "../core/input.js";
import { inputOf } from "../core/players.js";
import { selectors } from "../kit/ui/offers.js";

/** What a player can see as they press. */
export interface InputView {
  engine: Engine;
  index: number;
  /** Input that the game has yet to take. */
  waiting: readonly InputEvent[];
}

/** Refuses what `step` cannot take. */
export function expectTicks(ticks: number): void {
  if (!Number.isInteger(ticks) || ticks < 0) fail(`step() takes a whole number of ticks, not ${ticks}.`);
}

/** What a test does in one player's place. */
export abstract class SimulatedInput<Action extends string = string> {
  /** @internal */
  protected abstract send(event: OwnEvent): void;
  /** @internal */
  protected abstract get view(): InputView;

  /** Holds an action down from the next tick. `amount`, up to 1, is how far a stick pushes it. */
  press(action: Action, amount = 1): this {
    const { engine, index } = this.view;
    this.send(["press", action]);
    if (amount < 1 || inputOf(engine.data, index).held.has(action))
      this.send(["push", action, Math.round(amount * 100)]);
    return this;
  }

  /** Lets an action go on the next tick. */
  release(action: Action): this {
    this.send(["release", action]);
    return this;
  }

  /** Presses and releases an action within the next tick. */
  tap(action: Action): this {
    this.send(["press", action]);
    return this.release(action);
  }

  /** Moves the pointer to a place on the screen on the next tick. */
  point(x: number, y: number): this {
    if (!Number.isFinite(Math.floor(x) + Math.floor(y)))
      fail(`A place on the screen is two numbers, as in run.click(spot.x, spot.y), not ${shown(x)} and ${shown(y)}.`);
    this.send(["point", Math.floor(x), Math.floor(y)]);
    return this;
  }

  /** Clicks a place on the screen on the next tick. On a menu's line that a first click only selects, it clicks twice. */
  click(x: number, y: number): this {
    const { engine, waiting } = this.view;
    // Input that is waiting may move the selection, and the line would then be chosen twice.
    const isFirst = waiting.every((event) => /point|release/.test(ownerOf(event)[1][0]));
    if (isFirst && selectors.get(engine.stage.rules)?.(engine.game, { x: Math.floor(x), y: Math.floor(y) }))
      this.touch(x, y);
    return this.touch(x, y);
  }

  /** Puts a finger down on the screen on the next tick, which is always one click. `point` then moves it. */
  touch(x: number, y: number): this {
    this.point(x, y).send(["click"]);
    for (const [action, keys] of Object.entries<readonly string[]>(this.view.engine.definition.controls)) {
      if (keys.includes("PointerPrimary")) this.tap(action as Action);
    }
    return this;
  }
}

/**
 * One of the players of a simulated run.
 * @example simulate(definition, { players: 2 }).player(1).press("left").step(30);
 */
export class RunPlayer<Action extends string = string> extends SimulatedInput<Action> {
  #send: (event: OwnEvent) => void;
  #view: () => InputView;
  #run: { step(ticks?: number): unknown };

  /** @internal */
  constructor(send: (event: OwnEvent) => void, view: () => InputView, run: { step(ticks?: number): unknown }) {
    super();
    [this.#send, this.#view, this.#run] = [send, view, run];
  }

  /** @internal */
  protected send(event: OwnEvent): void {
    this.#send(event);
  }

  /** @internal */
  protected get view(): InputView {
    return this.#view();
  }

  /** Comes into the run, or back to it, on the next tick. */
  join(name = ""): this {
    this.send(["join", name, ""]);
    return this;
  }

  /** Goes on the next tick, as when a pad is unplugged. */
  leave(): this {
    this.send(["leave"]);
    return this;
  }

  /** Plays some ticks of the run, for everyone. */
  step(ticks = 1): this {
    this.#run.step(ticks);
    return this;
  }
}
