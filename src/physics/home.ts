import { Bytes } from "../core/bytes.js";
import { R, restoreWorld, type SolverWorld } from "./rapier.js";

/** How many worlds may be in the solver's memory. Nothing says when a run is done with, and its memory is not collected. */
const MOST_LIVE = 16;
/** The solver's tolerances are shares of this many pixels. */
const PIXELS_A_METRE = 32;

/** The homes whose worlds are live, least lately used first. */
const live = new Set<Home>();

/** Where one scene's solver world lives: in the solver's memory while it is in use, and otherwise as bytes. */
export class Home {
  #world: SolverWorld | undefined;
  /** Undefined once the world has moved on from them. */
  #bytes: Bytes | undefined;

  constructor(bytes?: Bytes) {
    this.#bytes = bytes;
  }

  /** The world, to change. `onNew` is called if it is an empty one, as when the bytes could not be read. */
  open(onNew: () => void): SolverWorld {
    live.delete(this);
    for (const other of live) {
      if (live.size < MOST_LIVE) break;
      other.bytes();
      other.close();
    }
    live.add(this);
    this.#world ??= this.#bytes && restoreWorld(this.#bytes.bytes);
    this.#bytes = undefined;
    if (!this.#world) {
      this.#world = new R.World({ x: 0, y: 0 });
      this.#world.lengthUnit = PIXELS_A_METRE;
      onNew();
    }
    return this.#world;
  }

  /** The world as it stands, or undefined if there is none. A restored one goes on exactly as it would have. */
  bytes(): Bytes | undefined {
    try {
      return (this.#bytes ??= this.#world && new Bytes(this.#world.takeSnapshot()));
    } catch {
      // A step that was cut off from outside has left it locked.
      return undefined;
    }
  }

  /** Frees the solver's memory. */
  close(): void {
    const world = this.#world;
    this.#world = undefined;
    live.delete(this);
    try {
      world?.free();
    } catch {
      // Locked, as above. That memory is lost.
    }
  }
}
