import type { Frame } from "./frame.js";

/** Of the games in a page, the one that gets the keys while nothing has the focus. */
let favourite: Frame | undefined;

/** Command held for longer than this may have hidden a release. */
const TAP_MS = 500;

function menuKey({ front }: Frame, event: KeyboardEvent, target: EventTarget): void {
  const { code, repeat } = event;
  const asked = front.menu.page?.takeKey;
  const typing = target instanceof HTMLTextAreaElement && !/^(Escape|ArrowUp|ArrowDown)$/.test(code);
  WITH_PLAYERS: if (front.menu.page?.items[front.menu.cursor]?.field && /^(Space|Arrow(Left|Right))$/.test(code))
    return;
  const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !/^(Control|Alt)/.test(code);
  if (!code || typing || shortcut || (!asked && !/^(Arrow|Escape|Space|Tab)|Enter$/.test(code))) return;
  event.preventDefault();
  // Tab goes round the menu, as it does in any modal dialog.
  const key = code === "Tab" && !asked ? (event.shiftKey ? "ArrowUp" : "ArrowDown") : code;
  if (!repeat || (!asked && key.startsWith("Arrow"))) front.press(key, "keys");
}

function gameKey({ front, session: { seat } }: Frame, event: KeyboardEvent): void {
  const { code } = event;
  // The browser's own shortcuts still work, unless the game uses that modifier.
  const modifier = event.metaKey ? "Meta" : event.ctrlKey ? "Control" : event.altKey ? "Alt" : "";
  if (modifier && !seat.binds(`${modifier}Left`) && !seat.binds(`${modifier}Right`)) return;
  if (seat.binds(code) || /^(Arrow|Space)/.test(code)) event.preventDefault();
  else if (/^(Tab|F\d)/.test(code)) return;
  // A menu that this opens must not take it too.
  if (code.endsWith("Enter")) event.preventDefault();
  if (!event.repeat) front.press(code, "keys");
}

/** Gives a game the keys that are meant for it, and leaves the rest of the page its own. */
export function listenToKeyboard(frame: Frame, keys: HTMLElement): void {
  const { front, root } = frame;
  const { seat, definition } = frame.session;
  /** When Command went down, if no other key has since. */
  let commandAt = -Infinity;
  if (!favourite || favourite.life.signal.aborted) favourite = frame;
  frame.listen(root, "focusin", () => (favourite = frame));
  frame.listen(window, "keydown", (event) => {
    const path = event.composedPath();
    const idle = path[0] === document.body && favourite === frame;
    if (!event.repeat) commandAt = event.code.startsWith("Meta") ? event.timeStamp : -Infinity;
    if (!idle && !path.includes(root)) return;
    if (front.menu.page) menuKey(frame, event, path[0]);
    else if ((definition.screen && (idle || path[0] === keys)) || (event.code === "Escape" && !event.isComposing))
      gameKey(frame, event);
  });
  frame.listen(window, "keyup", ({ code, timeStamp }) => {
    // A Mac sends no releases for keys that were let go while Command was down. A mere tap of it leaves no time for that.
    if (code.startsWith("Meta") && timeStamp - commandAt > TAP_MS) seat.releaseAll();
    else seat.release(code);
  });
  for (const target of [window, keys]) frame.listen(target, "blur", () => seat.releaseAll());
}
