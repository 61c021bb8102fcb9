import type { Frame } from "./frame.js";

/** Of the games in a page, the one that gets the keys while nothing has the focus. */
let favourite: Frame | undefined;

/** Gives a game the keys that are meant for it, and leaves the rest of the page its own. */
export function listenToKeyboard(frame: Frame, stage: HTMLElement, press: (key: string) => void): void {
  const { bindings } = frame.session;
  const bound = (key: string): boolean => bindings.actionsOf(key).length > 0;
  if (!favourite || favourite.life.signal.aborted) favourite = frame;
  frame.listen(stage, "focus", () => (favourite = frame));
  frame.listen(window, "keydown", (event) => {
    const { code } = event;
    const target = event.composedPath()[0];
    if (target !== stage && !(target === document.body && favourite === frame)) return;
    // The browser's own shortcuts still work, unless the game uses that modifier.
    const modifier = event.metaKey ? "Meta" : event.ctrlKey ? "Control" : event.altKey ? "Alt" : "";
    if (modifier && !bound(`${modifier}Left`) && !bound(`${modifier}Right`)) return;
    if (bound(code) || /^(Arrow|Space)/.test(code)) event.preventDefault();
    else if (/^(Tab|F\d)/.test(code)) return;
    if (!event.repeat) press(code);
  });
  // A Mac sends no releases for keys that were let go while Command was down.
  frame.listen(window, "keyup", ({ code }) =>
    code.startsWith("Meta") ? bindings.releaseAll() : bindings.release(code),
  );
  for (const target of [window, stage]) frame.listen(target, "blur", () => bindings.releaseAll());
  frame.listen(document, "visibilitychange", () => bindings.releaseAll());
}
