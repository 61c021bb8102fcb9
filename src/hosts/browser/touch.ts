import { keyLabel } from "../bindings.js";
import { element } from "./dom.js";
import type { Frame } from "./frame.js";

/** Where each arrow goes in a grid of three columns. */
const PLACES: Record<string, string> = { ArrowUp: "1/2", ArrowLeft: "2/1", ArrowDown: "2/2", ArrowRight: "2/3" };

/** Buttons for a touch screen, made from the game's controls: arrows on the left, and the rest on the right. */
export function touchControls(frame: Frame): HTMLElement {
  const { bindings, definition } = frame.session;
  const arrows = element("div");
  const others = element("div");
  const panel = element("div", { class: "tw-touch" }, arrows, others);
  const actions = new Map<unknown, string>();
  for (const [action, keys] of Object.entries<readonly string[]>(definition.controls)) {
    if (keys.every((key) => key.startsWith("Pointer"))) continue;
    const arrow = keys.includes("Space") ? undefined : keys.find((key) => PLACES[key]);
    const made = element("button", { tabindex: "-1", "aria-label": action }, arrow ? keyLabel(arrow) : action);
    if (arrow) made.style.gridArea = PLACES[arrow];
    actions.set((arrow ? arrows : others).appendChild(made), action);
  }
  const fingers = new Map<number, string | undefined>();
  // A thumb may slide from one button to the next without lifting.
  for (const name of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
    frame.listen(panel, name, (event) => {
      const { pointerId } = event;
      const action = event.buttons ? actions.get(document.elementFromPoint(event.clientX, event.clientY)) : undefined;
      event.preventDefault();
      if (action === fingers.get(pointerId)) return;
      bindings.release(`Touch${pointerId}`);
      if (action) bindings.press(`Touch${pointerId}`, [action]);
      if (action) fingers.set(pointerId, action);
      else fingers.delete(pointerId);
    });
  }
  frame.listen(panel, "contextmenu", (event) => event.preventDefault());
  panel.hidden = !matchMedia("(pointer:coarse)").matches;
  frame.listen(frame.root, "pointerup", (event) => (panel.hidden &&= event.pointerType !== "touch"));
  return panel;
}
