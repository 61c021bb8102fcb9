import type { InputEvent } from "../core/input.js";
import type { Controls } from "../core/keys.js";

const SPARE_BUTTONS = ["PadA", "PadB", "PadX", "PadY", "PadLB", "PadRB", "PadLT", "PadRT"];

/** A game that names no gamepad buttons gets the obvious ones. */
export function withGamepad(controls: Controls): Controls {
  const entries = Object.entries(controls);
  if (entries.some(([, keys]) => keys.some((key) => key.startsWith("Pad")))) return controls;
  const spare = SPARE_BUTTONS.slice(+entries.some(([, keys]) => keys.includes("Space")));
  const buttonFor = (keys: readonly string[]): string | undefined => {
    const arrow = keys.find((key) => key.startsWith("Arrow"));
    if (arrow) return arrow.replace("Arrow", "Pad");
    return keys.includes("Space")
      ? "PadA"
      : keys.includes("Enter") || keys.includes("KeyP")
        ? "PadStart"
        : spare.shift();
  };
  return Object.fromEntries(entries.map(([action, keys]) => [action, keys.concat(buttonFor(keys) ?? [])]));
}

/** A key as it is printed on the keyboard. */
export function keyLabel(key: string): string {
  const arrow = "←→↑↓"[["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"].indexOf(key)];
  return arrow ?? key.replace(/^(Key|Digit)/, "").replace(/(?<=[a-z])[A-Z]/, " $&");
}

/** Turns keys and buttons into actions. An action is down while any of its keys is. */
export class Bindings {
  controls: Controls;
  #send: (event: InputEvent) => void;
  /** Each key that is down, and the actions that it pressed. */
  #down = new Map<string, string[]>();

  constructor(controls: Controls, send: (event: InputEvent) => void) {
    this.controls = controls;
    this.#send = send;
  }

  actionsOf(key: string): string[] {
    return Object.keys(this.controls).filter((action) => this.controls[action].includes(key));
  }

  isDown(key: string): boolean {
    return this.#down.has(key);
  }

  #held(action: string): boolean {
    return [...this.#down.values()].flat().includes(action);
  }

  /** `actions` is for a control that has no key, such as a button on a touch screen. */
  press(key: string, actions = this.actionsOf(key)): void {
    if (this.isDown(key)) return;
    for (const action of actions) if (!this.#held(action)) this.#send(["press", action]);
    if (actions.length === 0 && !key.startsWith("Pointer")) this.#send(["key"]);
    this.#down.set(key, actions);
  }

  release(key: string): void {
    const actions = this.#down.get(key) ?? [];
    this.#down.delete(key);
    for (const action of actions) if (!this.#held(action)) this.#send(["release", action]);
  }

  releaseAll(): void {
    for (const key of this.#down.keys()) this.release(key);
  }
}
