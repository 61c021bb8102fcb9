// What passes between a lane and whoever starts it.
import type { AnyGame } from "../../core/definition.js";
import type { Game } from "../../core/game.js";
import type { Options } from "../../core/options.js";
import type { Meter } from "../../instrument/meter.js";
import type { ReplayFile } from "../../state/recorder.js";
import type { Found } from "./judge.js";
import type { Survey } from "./survey.js";
import type { Win } from "./win.js";

/** A game to search. `fresh` gives it with its module variables as new, where that can be done. */
export interface Subject {
  code: string;
  fresh(): AnyGame;
  /** The same, with code that tells a meter what it does. */
  metered?(): { game: AnyGame; meter: Meter };
}

/** What one lane is to do. Which thread it is on, and what other lanes do, make no difference to what it finds. */
export interface Brief {
  index: number;
  seed: number;
  options: Partial<Options>;
  /** How many its runs begin with. Without it, that is the fewest on the way to a goal, and otherwise any number. */
  players?: number;
  /** A recording whose moments it starts from. */
  load?: ReplayFile;
  /** Lines to type first, in a run that is not loaded. */
  lead?: string[];
  /** What to reach. Without one, it looks for faults. */
  goal?: string | ((game: Game) => unknown);
  stopAtFirst?: boolean;
  ticks: number;
  /** How long it may search. */
  ms: number;
}

/** How a lane keeps in touch with whoever started it. */
export interface Line {
  /** The ticks after which nothing that it might find is wanted. Below 0, it is to stop at once. */
  limit(): number;
  /** Says how it is going. All that it has so far is there, in case its thread has to be ended. */
  tell(news: { result: LaneResult; doing: "searching" | "shortening" }): void;
}

export interface LaneResult {
  index: number;
  ticks: number;
  /** Whether it stopped because it had what it was looking for. */
  settled: boolean;
  found: Found[];
  win: Win | undefined;
  /** Whether it got to its goal, but had no win to show for that. */
  slipped: boolean;
  survey: Survey | undefined;
  misspeltColors: string[];
  /** Handlers are numbered in the order of `handlersOf`. */
  reached: { handlers: number[]; scenes: string[]; endings: string[]; branches: number[] };
}

export const handlersOf = (game: AnyGame) => [...game.scenes.values()].flatMap((scene) => scene.handlers);

/** How long shortening and shrinking may take between them, once the search has stopped. */
export const GRACE_MS = 8500;
