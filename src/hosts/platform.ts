import type { AnyGame } from "../core/definition.js";
import type { Loader } from "../core/kinds.js";
import type { CanvasMaker } from "../core/screen.js";

/** What it takes to make pictures with no display. */
export interface Canvases {
  makeCanvas: CanvasMaker;
  loader: Loader;
  pngOf(canvas: HTMLCanvasElement): Promise<Uint8Array>;
}

/**
 * All that the testing tools need from where they run. They import it from "#platform", which package.json
 * makes node/platform.ts in Node and browser/platform.ts in a page or a worker.
 */
export interface Platform {
  /** Runs `task`, and returns false if it had to be cut off. */
  finishesWithin(ms: number, task: () => void): boolean;
  /** The innermost frame of a stack that is the author's own, as "file:line:column". */
  placeIn(stack: string | undefined): string | undefined;
  /** Reads the part of a game's assets that its rules can depend on. */
  readAssets(game: AnyGame): void;
  /** Gives a file's text to `parse`, and puts the file's name in any error. */
  parseFile<T>(file: string | URL, limit: number, parse: (text: string) => T): T;
  /** The JavaScript heap, in bytes. */
  heap(): { used: number; limit: number };
  /** Text that no other text gives, as short as it can be made. */
  fingerprint(text: string): string;
  canvases(): Promise<Canvases>;
}
