import type { AnyGame } from "../../core/definition.js";
import { fail } from "../../core/errors.js";
import type { Game } from "../../core/game.js";
import { canvasView } from "./canvas-view.js";
import type { MountOptions } from "./frame.js";
import { openFrame } from "./open.js";
import { guessPlace } from "./places.js";
import { textView } from "./text-view.js";

export type { RunOptions } from "../player/session.js";
export type { MountOptions };

/** A game that is in a page. */
export interface Mounted<G = Game> {
  /** Settles when the assets have loaded and the game has started, or its error is showing. */
  readonly ready: Promise<void>;
  /** The run in play, for the page to read. */
  readonly game: G;
  /** The recording of the run so far, as the text of a replay file. */
  replay(): string;
  /** Stops the game and takes it out of the page. */
  unmount(): void;
}

/**
 * Plays a game inside an element. It fills the element, or takes the game's own shape if the element has no height.
 * @example
 * const mounted = mount(definition, document.querySelector("div"));
 * addEventListener("hashchange", () => mounted.unmount());
 */
export function mount<D extends AnyGame>(
  game: D,
  parent: HTMLElement | null,
  options: MountOptions = {},
): Mounted<Parameters<Parameters<D["onUpdate"]>[0]>[0]> {
  const { frame, ready } = openFrame(
    game,
    parent ?? fail("mount needs an element, and got none."),
    { locate: guessPlace, ...options },
    game.screen ? canvasView : textView,
  );
  return {
    ready,
    game: frame.session.run.engine.game,
    replay: () => frame.session.run.replay(),
    unmount() {
      frame.session.keep();
      frame.close();
    },
  };
}
