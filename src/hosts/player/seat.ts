import type { AnyGame } from "../../core/definition.js";
import type { OwnEvent } from "../../core/input.js";
import type { Controls, Device } from "../../core/keys.js";
import { isPadKey, type KeyHints, withGamepad } from "../../graphics/key-names.js";

/** The game's controls, with the player's choices for the actions that it still has. */
export function chosenControls({ controls }: { controls: Controls }, choices: Controls): Controls {
  const chosen = Object.entries(choices).filter(([action]) => Object.hasOwn(controls, action));
  return { ...withGamepad(controls), ...Object.fromEntries(chosen) };
}

/** "Pad", "Pointer", or nothing for the keyboard. */
export const deviceOf = (key: string): string => /^(Pad|Pointer|)/.exec(key)?.[0] as string;

/**
 * The actions whose keys change when one gets `key` in place of its others on that device. An action that this would
 * leave with nothing to press gets one of the old keys in exchange, or if there is none to give, shares the new one.
 */
export function rebinding(controls: Controls, action: string, key: string): Record<string, string[]> {
  const alike = (each: string): boolean => deviceOf(each) === deviceOf(key);
  // The keyboard and the mouse are to hand together.
  const toHand = (each: string): boolean => isPadKey(each) === isPadKey(key);
  const old = controls[action].filter((each) => each !== key);
  const spare = old.find(alike) ?? old.find(toHand) ?? key;
  const others = Object.entries(controls).flatMap(([name, keys]): [string, string[]][] => {
    const rest = keys.filter((each) => each !== key);
    return name !== action && keys.includes(key) ? [[name, rest.some(toHand) ? rest : [spare, ...rest]]] : [];
  });
  const isGiven = (each: string): boolean => each === spare && others.some(([, [first]]) => first === spare);
  return Object.fromEntries([...others, [action, [key, ...old.filter((each) => !alike(each) && !isGiven(each))]]]);
}

/** One player's place at a game. It turns keys and buttons into actions, and an action is down while any of its keys is. */
export class Seat implements KeyHints {
  controls: Controls;
  device: Device = "keys";
  readonly touchLabels = new Map<string, string>();
  #send: (event: OwnEvent) => void;
  /** Each key, button or finger that is down, and the actions that it pressed. */
  protected down = new Map<string, string[]>();

  constructor(controls: Controls, send: (event: OwnEvent) => void) {
    this.controls = controls;
    this.#send = send;
  }

  /** Takes up the keys that are stored. */
  bind(game: AnyGame, stored: { controls: Controls; seats?: unknown }): void {
    this.controls = chosenControls(game, stored.controls);
  }

  actionsOf(key: string): string[] {
    return Object.keys(this.controls).filter((action) => this.controls[action].includes(key));
  }

  binds(key: string): boolean {
    return this.actionsOf(key).length > 0;
  }

  #held(action: string): boolean {
    return [...this.down.values()].flat().includes(action);
  }

  /** `actions` is for what is not simply a key, such as a button on a touch screen or one of several fingers. */
  press(key: string, actions = this.actionsOf(key)): void {
    if (this.down.has(key)) return;
    for (const action of actions) if (!this.#held(action)) this.#send(["press", action]);
    if (actions.length === 0 && !key.startsWith("Pointer")) this.#send(["key"]);
    this.down.set(key, actions);
  }

  /** Says how far a stick or a trigger that is down is pushed, in hundredths. */
  push(key: string, amount: number): void {
    for (const action of this.down.get(key) ?? []) this.#send(["push", action, amount]);
  }

  release(key: string): void {
    const actions = this.down.get(key) ?? [];
    this.down.delete(key);
    for (const action of actions) if (!this.#held(action)) this.#send(["release", action]);
  }

  releaseAll(): void {
    for (const key of this.down.keys()) this.release(key);
  }
}
