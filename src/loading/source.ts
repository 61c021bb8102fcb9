import type { AnyGame } from "../core/definition.js";
import { TickwrightError } from "../core/errors.js";

export interface Bundle {
  code: string;
  map: string;
  /** Every file that went into it, and the folder that its source map is relative to. */
  inputs: string[];
  folder: string;
  /** What it imports from outside itself. */
  imports: string[];
  /** What looks like a slip in the worlds that it imports. */
  warnings: string[];
}

/** A game, and where it came from. */
export interface Source {
  game: AnyGame;
  file: string;
  /** The files that it was made from. */
  inputs: string[];
  /** Its code, if it has any of its own. */
  code: string;
  /** What that code came in. It is plain data, so another thread can be given it. */
  bundle?: Bundle;
  /** Its world as JSON, if it is a world file. */
  world?: string;
  /** What looks like a slip in its files, each with the place. */
  warnings: string[];
  /** Runs its code again, giving a game whose module variables are as new. */
  fresh(): AnyGame;
}

/** A game could not be loaded. */
export class SourceError extends TickwrightError {
  /** Those that may hold the mistake. */
  readonly files: string[];

  constructor(message: string, files: string[]) {
    super(message);
    this.files = files;
  }
}
