import type { AnyGame } from "../core/definition.js";
import { TickwrightError } from "../core/errors.js";

/** A game, and where it came from. */
export interface Source {
  game: AnyGame;
  file: string;
  /** The files that it was made from. */
  inputs: string[];
  /** Its code, if it has any of its own. */
  code: string;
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
