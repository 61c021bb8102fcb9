import { expectKnown, fail } from "./errors.js";
import type { Point } from "./geometry.js";
import type { PlayerRange } from "./seats.js";

/** Something that one player does. */
export type OwnEvent =
  | [type: "press", action: string]
  | [type: "release", action: string]
  /** How far an analogue stick or trigger pushes a held action, in hundredths. */
  | [type: "push", action: string, hundredths: number]
  /** A key that is bound to no action. */
  | [type: "key"]
  | [type: "point", x: number, y: number]
  /** A click or a touch, where the pointer is. */
  | [type: "click"]
  | [type: "line", text: string]
  /** Comes into a game that has `players`. Either text may be empty. The profile is packed as in a save. */
  | [type: "join", name: string, profile: string]
  | [type: "leave"];

/**
 * The one door from the outside world. A host, a test and a replay all speak to a game in these.
 * An event that names no player is the first player's.
 */
export type InputEvent = OwnEvent | [type: "player", index: number, ...event: OwnEvent];

/** An event as that of the player at an index. */
export const eventBy = (index: number, event: OwnEvent): InputEvent => (index ? ["player", index, ...event] : event);

/** Whose an event is, and what they did. */
export const ownerOf = (event: InputEvent): [index: number, event: OwnEvent] =>
  event[0] === "player" ? [event[1], event.slice(2) as OwnEvent] : [0, event];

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

/** Nothing held, and the pointer in the middle. */
export const newInput = ({ width, height }: { width: number; height: number }): InputData => ({
  held: new Map(),
  pressed: [],
  pointer: { x: width >> 1, y: height >> 1 },
});

/** A game, as far as input need know it. */
export interface Actions {
  name: string;
  actions: readonly string[];
  /** Absent unless it has asked for them. */
  players?: PlayerRange;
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
  join: "ss",
  leave: "",
};

/** Whether a list is a player's event, of some game or other. */
export function isOwnEvent([type, ...values]: readonly unknown[]): boolean {
  const shape = values.map((value) => (typeof value === "string" ? "s" : Number.isInteger(value) ? "n" : "?"));
  return typeof type === "string" && SHAPES[type] === shape.join("");
}

/** Refuses an event that a game with these actions cannot take, wherever it came from. */
export function checkEvent(event: InputEvent, { actions, name, players }: Actions): void {
  const [index, own] = ownerOf(event);
  const [type, action] = own;
  if (!isOwnEvent(own) || !Number.isInteger(index))
    fail(`${JSON.stringify(event).slice(0, 80)} is not an input event.`);
  if (index < 0 || index >= (players?.max ?? 1)) fail(`${name} has no player ${index}. The first is 0.`);
  if (!players && /join|leave/.test(type)) fail(`No one can ${type} ${name}, which does not have players.`);
  if (/press|release|push/.test(type)) expectKnown(action as string, actions, `an action of ${name}`);
}
