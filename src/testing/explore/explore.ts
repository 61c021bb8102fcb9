import { rulebookOf } from "../../adventure/define.js";
import type { AnyGame } from "../../core/definition.js";
import { expectKnown, fail } from "../../core/errors.js";
import { Budget, OutOfBudget } from "./budget.js";
import { judge } from "./judge.js";
import { searchPlainly } from "./plain.js";
import { type ExploreOptions, type ExploreReport, emptyReport } from "./report.js";

export const EXPLORE_SECONDS = 60;

/**
 * Judges every state of a text game: can it be won, and can a player get stuck? It never guesses.
 * @example const { winnable, deadEnd } = explore(await loadGame("world.yaml"));
 */
export function explore(game: AnyGame, options: ExploreOptions = {}): ExploreReport {
  return exploreUntil(game, options, () => Infinity);
}

/** As `explore`, but each time that it has an early verdict, `patience` says for how many more seconds it may go on. */
export function exploreUntil(
  game: AnyGame,
  options: ExploreOptions,
  patience: (report: ExploreReport) => number,
): ExploreReport {
  for (const key of Object.keys(options))
    expectKnown(key, ["seconds", "megabytes", "table", "onProgress", "onVerdict"], "a setting of explore");
  if (!game?.config) fail("explore() needs a game: what defineAdventure or defineGame returned.");
  const { seconds = EXPLORE_SECONDS, megabytes = 2000, table = false, onProgress = () => {}, onVerdict } = options;
  const book = rulebookOf(game);
  const { commands = [] } = game.config;
  if (!book && commands.length === 0) {
    fail(
      game.screen
        ? `${game.name} is not a text game, so its states cannot all be judged. Use fuzz.`
        : `To be explored, ${game.name} must list the lines to try. Give defineGame commands: ["north", "take key"].`,
    );
  }
  const budget = new Budget(seconds, megabytes, onProgress);
  const report = emptyReport();
  const heard = (): void => {
    onVerdict?.(JSON.parse(JSON.stringify(report)));
    budget.shorten(patience(report));
  };
  try {
    if (book) judge(game, book, budget, report, { table, heard });
    else searchPlainly(game, commands, budget, table, report);
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    report.ranOutOf = error.of as "time" | "memory";
  }
  return report;
}
