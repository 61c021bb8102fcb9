import type { AnyGame } from "../../../core/definition.js";
import { messageOf } from "../../../core/errors.js";
import { formatReplay } from "../../../state/recorder.js";
import { formatSave, OutdatedSaveError, saveOf } from "../../../state/save.js";
import type { Frame, MountOptions, PageView } from "../frame.js";
import { openFrame } from "../open.js";
import { post } from "../served.js";
import { Panel } from "./panel.js";
import type { News } from "./shell.js";
import { replayInto } from "./timeline.js";

/** What one version of the game leaves for the next. It is all text, because the two share no classes. */
interface Handover {
  save?: string;
  replay?: string;
  paused?: boolean;
  hitBoxes?: boolean;
}

function takeOver({ session }: Frame, { save, replay }: Handover): string {
  let reason = "It had stopped, or its state cannot be saved.";
  try {
    if (save) session.open(save);
    if (save) return "Reloaded, and carried on.";
  } catch (error) {
    reason = error instanceof OutdatedSaveError ? error.reason : messageOf(error);
  }
  try {
    replayInto(session, replay as string);
    return `Reloaded. It had to restart, and has played your input again. ${reason}`;
  } catch {
    return `Reloaded. It had to restart. ${reason}`;
  }
}

/** Starts a version of the game in the development page, taking over from the one before. */
export async function start(game: AnyGame, options: MountOptions, view: (frame: Frame) => PageView): Promise<void> {
  const main = document.querySelector("main") as HTMLElement;
  const handover: Handover = {};
  main.dispatchEvent(new CustomEvent("handover", { detail: handover }));
  document.title = game.title;
  const { frame, ready } = openFrame(game, main, { ...options, locate: (stack) => post("/place", stack) }, view);
  const { session, life } = frame;
  const panel = new Panel(frame);
  let pausedByError = false;
  main.append(panel.root);

  const listen = <T>(name: string, listener: (detail: T) => void): void =>
    main.addEventListener(name, (event) => listener((event as CustomEvent<T>).detail), { signal: life.signal });
  listen<News>("news", (news) => {
    panel.showNews(news);
    // While an error covers the page, nothing should happen behind it.
    if (Boolean(news.error) !== pausedByError && (pausedByError || !frame.paused))
      frame.paused = pausedByError = Boolean(news.error);
  });
  listen<Handover>("handover", (next) => {
    // If this version never got going, what it was given goes on to the next.
    Object.assign(next, handover, { paused: frame.paused && !pausedByError, hitBoxes: panel.hitBoxes.checked });
    if (session.engine.data && !(session.crash && session.engine.data.tick === 0)) {
      next.replay = formatReplay(session.recorder.finish(session.crash));
      try {
        next.save = session.crash ? undefined : formatSave(saveOf(session.engine, session.shape));
      } catch {
        next.save = undefined;
      }
    }
    life.abort();
    main.replaceChildren();
  });

  await ready;
  if (!handover.replay || session.crash || life.signal.aborted) return;
  panel.status.textContent = takeOver(frame, handover);
  panel.hitBoxes.checked = Boolean(handover.hitBoxes);
  frame.paused = Boolean(handover.paused);
  frame.refresh();
}
