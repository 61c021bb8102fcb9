import type { AdventureState } from "../../adventure/play/state.js";
import { valuesOf } from "../../adventure/position.js";
import type { Rulebook } from "../../adventure/rules/compile.js";
import type { AnyGame } from "../../core/definition.js";
import { Engine } from "../../core/engine.js";
import { Budget, OutOfBudget } from "./budget.js";
import { Prover } from "./early/prover.js";

const MOST_LINES = 5000;

function winsAsItIs(game: AnyGame, seed: number, lines: string[]): boolean {
  const engine = new Engine(game).start({ seed });
  for (const line of lines) if (engine.playing) engine.step([["line", line]]);
  return engine.data.outcome === "won";
}

/**
 * Lines that win on one seed, where `win` needs luck that the seed may not have. It plans again whenever a roll goes
 * the other way. If that loses, or time runs out, it gives the lines as far as a win was still in sight.
 */
export function winOnSeed(game: AnyGame, book: Rulebook, win: string[], seed: number, seconds: number): string[] {
  if (winsAsItIs(game, seed, win)) return win;
  const engine = new Engine(game).start({ seed });
  const budget = new Budget(seconds, 500, () => {});
  const now = () => valuesOf(book.model, engine.data.state as AdventureState, book.start);
  const lines: string[] = [];
  try {
    const prover = Prover.of(book, budget, budget.mostBytes / 4);
    while (engine.playing && lines.length < MOST_LINES) {
      const plan = budget.finish(prover.search(now()));
      if (typeof plan === "string") break;
      for (const { command, values } of plan) {
        lines.push(book.lineFor(command));
        engine.step([["line", book.lineFor(command)]]);
        if (!engine.playing || `${now()}` !== `${values}`) break;
      }
    }
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
  }
  return engine.data.outcome === "won" ? lines : lines.slice(0, -1);
}
