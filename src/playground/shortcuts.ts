/** `onward` and `back` move the focus among the lesson, the code and the game. */
export type Shortcut = "run" | "stop" | "save" | "onward" | "back";

function shortcutOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): Shortcut | undefined {
  if (key === "F6") return shiftKey ? "back" : "onward";
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  // A Chromebook has no F6.
  return ({ Enter: shiftKey ? "stop" : "run", s: "save", ".": "onward", ",": "back" } as const)[key];
}

/** Takes the playground's own keys before anything else sees them, in the page and in the frame alike. */
export function listenForShortcuts(take: (name: Shortcut) => void): void {
  const onKey = (event: KeyboardEvent): void => {
    const name = shortcutOf(event);
    if (!name || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!event.repeat) take(name);
  };
  addEventListener("keydown", onKey, { capture: true });
}
