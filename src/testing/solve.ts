import type { Definition } from "../core/definition.js";
import type { Game } from "../core/game.js";
import type { Options } from "../core/options.js";
import { formatReplay } from "../state/recorder.js";
import type { Brief } from "./search/brief.js";
import { foresee } from "./search/foresight.js";
import { checkBounds, searchHere, secondsFor } from "./search/here.js";
import { checkGoal } from "./search/hints.js";
import type { Finding } from "./search/outcome.js";
import { type Reached, reachedIn } from "./search/survey.js";
import { inputsByPlayerIn } from "./search/whose.js";

/** What `solve` is to reach, and how long it may try. */
export interface SolveOptions<G = Game, O extends Options = Options> {
  /** A name given to the definition's `goal`, or a test of the game. The default is a win. */
  goal?: string | ((game: G) => boolean);
  /** The default is 60, unless `ticks` is given. */
  seconds?: number;
  /** A budget in ticks. With the same seed it gives the same answer, on any machine. */
  ticks?: number;
  /** The seed of the run, as `simulate` takes it. The default is 1. */
  seed?: number;
  options?: Partial<O>;
  /** How many play. The default is the fewest that the game takes. */
  players?: number;
}

/** Whether `solve` got there, and how. */
export interface SolveReport {
  solved: boolean;
  /** The text of a replay file that reaches the goal, or null if none was found. */
  replay: string | null;
  /** The tick on which that ends, and how many input events it has. */
  ticks: number | null;
  inputs: number | null;
  /** For a win in a game that has `players`: how many of those events are each player's. */
  inputsByPlayer?: number[];
  /** How many ticks it played in searching. */
  searched: number;
  reached: Reached;
  /** The faults that it met on the way. */
  findings: Finding[];
}

export const SOLVE_SECONDS = 60;

/**
 * Plays a game by itself to win, or to reach a goal. It runs on this thread; the command uses every core.
 * @example const { solved, replay } = solve(definition, { ticks: 1_000_000 });
 */
export function solve<State, Action extends string, O extends Options, Profile extends object = object>(
  game: Definition<State, Action, O, Profile>,
  options: SolveOptions<NoInfer<Game<State, Action, O, Profile>>, NoInfer<O>> = {},
): SolveReport {
  checkBounds("solve", game, options, ["goal"]);
  const { goal = "won" } = options;
  checkGoal(game, goal);
  const { isHopeless, lead } = foresee(game, goal, secondsFor(options, SOLVE_SECONDS), options.ticks, options.seed);
  const bounds = isHopeless ? { ...options, ticks: 0 } : options;
  const aim = { goal: goal as Brief["goal"], lead };
  const { win, ticks, survey, findings } = searchHere(game, bounds, SOLVE_SECONDS, aim);
  return {
    solved: win !== undefined,
    replay: win ? formatReplay(win) : null,
    ticks: win?.ticks ?? null,
    inputs: win?.events.length ?? null,
    ...(win && inputsByPlayerIn(win)),
    searched: ticks,
    reached: reachedIn(survey),
    findings,
  };
}
