import { expectKnown, fail } from "./errors.js";
import type { Point } from "./geometry.js";

/** The one door from the outside world. A host, a test and a replay all speak to a game in these. */
export type InputEvent =
  | [type: "press", action: string]
  | [type: "release", action: string]
  /** How far an analogue stick or trigger pushes a held action, in hundredths. */
  | [type: "push", action: string, hundredths: number]
  /** A key that is bound to no action. */
  | [type: "key"]
  | [type: "point", x: number, y: number]
  /** A click or a touch, where the pointer is. */
  | [type: "click"]
  | [type: "line", text: string];

/** What the player is doing now. */
export interface Input<Action extends string = string> {
  /** Whether the action is down. */
  held(action: Action): boolean;
  /** Whether the action went down on this tick, even if it is up again already. */
  pressed(action: Action): boolean;
  /** From -1 when `less` is held to 1 when `more` is. A stick gives the values between. */
  axis(less: Action, more: Action): number;
  /** Of these actions, the held one that was pressed last. */
  latest<Some extends Action>(...actions: Some[]): Some | undefined;
  /** Where the mouse or the last touch is, in whole pixels of the screen. It starts in the middle. */
  readonly pointer: Readonly<Point>;
  /** @internal All that the game has. */
  readonly actions: readonly string[];
}

export interface InputData {
  /** In the order of pressing, with the tick of the press. */
  held: Map<string, { since: number; amount: number }>;
  pressed: string[];
  pointer: Point;
}

/** A game, as far as input need know it. */
export interface Actions {
  name: string;
  actions: readonly string[];
}

export function inputOver(data: () => InputData, { name, actions }: Actions, readingPointer: () => void): Input {
  const what = `an action of ${name}`;
  const amount = (action: string): number => {
    const hold = data().held.get(action);
    if (!hold) expectKnown(action, actions, what);
    return hold ? hold.amount : 0;
  };
  return {
    actions,
    held: (action) => amount(action) > 0,
    pressed(action) {
      expectKnown(action, actions, what);
      return data().pressed.includes(action);
    },
    axis: (less, more) => amount(more) - amount(less),
    latest<Some extends string>(...some: Some[]) {
      const down: string[] = some.filter(amount);
      return [...data().held.keys()].findLast((action) => down.includes(action)) as Some | undefined;
    },
    get pointer() {
      readingPointer();
      return data().pointer;
    },
  };
}

const SHAPES: Record<string, string> = {
  press: "s",
  release: "s",
  push: "sn",
  key: "",
  point: "nn",
  click: "",
  line: "s",
};

/** Refuses an event that a game with these actions cannot take, wherever it came from. */
export function checkEvent(event: InputEvent, { actions, name }: Actions): void {
  const [type, ...values] = event;
  const shape = values.map((value) => (typeof value === "string" ? "s" : Number.isInteger(value) ? "n" : "?"));
  if (SHAPES[type] !== shape.join("")) fail(`${JSON.stringify(event).slice(0, 80)} is not an input event.`);
  if (type !== "line" && shape[0] === "s") expectKnown(values[0] as string, actions, `an action of ${name}`);
}
