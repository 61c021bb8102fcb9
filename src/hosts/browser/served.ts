import type { AnyGame } from "../../core/definition.js";
import type { Frame, MountOptions, PageView } from "./frame.js";
import { openFrame } from "./open.js";

export const post = async (path: string, body: string): Promise<string> => {
  const response = await fetch(path, { method: "POST", body });
  if (!response.ok) throw new Error(await response.text());
  return response.text();
};

/** Starts the page that `play --web` serves. With `record`, the server is kept up to date with the replay. */
export function start(
  game: AnyGame,
  options: MountOptions & { record?: boolean },
  view: (frame: Frame) => PageView,
): void {
  const { frame } = openFrame(
    game,
    document.querySelector("main") as HTMLElement,
    { ...options, locate: (stack) => post("/place", stack) },
    view,
  );
  if (!options.record) return;
  let sent = "";
  const send = (): void => {
    const replay = frame.session.recorder ? frame.session.replay() : sent;
    if (replay !== sent) post("/replay", replay).catch(() => {});
    sent = replay;
    // A long recording is sent less often.
    setTimeout(send, 500 + replay.length / 200);
  };
  send();
}
