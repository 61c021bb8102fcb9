import { keyLabel } from "../bindings.js";
import { button, element } from "./dom.js";
import type { Frame } from "./frame.js";

/** Adds the Controls panel. Returns a function that takes a key if the panel is waiting for one. */
export function addRebinding(frame: Frame): (key: string) => boolean {
  const { session } = frame;
  let waiting: string | undefined;
  const open = (action?: string): void => {
    const rows = Object.entries(session.bindings.controls).map(([name, keys]) =>
      element(
        "div",
        {},
        `${name}: ${keys.map(keyLabel).join(", ")}`,
        button(name === action ? "Press a key…" : `Change ${name}`, () => {
          open(name);
          frame.view?.focus();
        }),
      ),
    );
    const reset = (): void => {
      for (const name of Object.keys(session.bindings.controls)) session.rebind(name);
      open();
    };
    const close = (): void => {
      waiting = undefined;
      frame.paused = false;
      frame.show();
      frame.view?.focus();
    };
    waiting = action;
    frame.paused = true;
    frame.show(...rows, button("Reset", reset), button("Done", close));
    frame.overlay.querySelector("button")?.focus();
  };
  frame.addButton("Controls", () => open());
  return (key) => {
    if (waiting === undefined) return false;
    if (key !== "Escape") session.rebind(waiting, key);
    open();
    return true;
  };
}
