import type { AnyGame } from "../../core/definition.js";
import { Frame, type MountOptions, type PageView } from "./frame.js";
import { loadFiles } from "./loading.js";

/** Puts a game in an element with a given view, loads its assets and starts it. */
export function openFrame(
  game: AnyGame,
  parent: HTMLElement,
  options: MountOptions,
  view: (frame: Frame) => PageView,
): { frame: Frame; ready: Promise<void> } {
  const frame = new Frame(game, options);
  if (parent === document.body) {
    parent.style.margin = "0";
    frame.root.style.height = "100dvh";
  }
  parent.append(frame.root);
  const begin = (): void => {
    if (frame.life.signal.aborted) return;
    frame.view = view(frame);
    frame.start();
    if (document.activeElement === document.body) frame.view.focus();
  };
  const failed = (error: unknown): void =>
    frame.guard(() => {
      throw error;
    });
  return { frame, ready: loadFiles(frame, options.files)?.then(begin, failed) ?? Promise.resolve(begin()) };
}
