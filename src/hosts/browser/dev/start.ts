import type { AnyGame } from "../../../core/definition.js";
import type { MountOptions } from "../frame.js";
import type { ViewMaker } from "../open.js";
import { post } from "../post.js";
import { openVersion } from "./version.js";

/** Starts a version of the game that `dev` has bundled, and offers it to the page's own script. */
export function start(game: AnyGame, options: MountOptions, view: ViewMaker): void {
  const port = openVersion(game, { ...options, locate: (stack) => post("/place", stack) }, view);
  postMessage("tickwright", location.origin, [port]);
}
