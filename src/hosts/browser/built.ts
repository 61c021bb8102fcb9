import type { AnyGame } from "../../core/definition.js";
import type { Frame, MountOptions, PageView } from "./frame.js";
import { openFrame } from "./open.js";

/** Starts the page that `build` writes. */
export function start(game: AnyGame, options: MountOptions, view: (frame: Frame) => PageView): void {
  openFrame(game, document.querySelector("main") as HTMLElement, options, view);
}
