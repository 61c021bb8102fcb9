// The little that an author may tell a search.
import type { AnyGame } from "../../core/definition.js";
import type { Engine } from "../../core/engine.js";
import { expectKnown, fail, shown, TickwrightError } from "../../core/errors.js";
import type { Game } from "../../core/game.js";
import { located } from "../../hosts/located.js";

/** A goal or a measure of progress is at fault, and not the game's rules, so the search cannot go on. */
export class HintError extends TickwrightError {}

const ENDINGS = ["won", "lost"];

export function checkGoal(game: AnyGame, goal: unknown): void {
  if (typeof goal === "string")
    expectKnown(goal, [...new Set([...game.goals.keys(), ...ENDINGS])], `a goal of ${game.name}`);
  else if (typeof goal !== "function") fail(`A goal is a name or a function, not ${shown(goal)}.`);
}

function asked<T>(what: string, engine: Engine, ask: (game: Game) => T): T {
  try {
    return ask(engine.game);
  } catch (error) {
    throw new HintError(
      `${what} threw on tick ${engine.data.tick}. It is asked in every scene, from the start.\n${located(error)}`,
    );
  }
}

/** A test of whether a run has reached a goal. */
export function goalOf(engine: Engine, goal: string | ((game: Game) => unknown)): () => boolean {
  const holds = typeof goal === "string" ? engine.definition.goals.get(goal) : goal;
  return holds ? () => Boolean(asked("The goal", engine, holds)) : () => engine.data.outcome === goal;
}

/** The number that the game says is its progress, if it has one. */
export function progressOf(engine: Engine): number | undefined {
  const { measure } = engine.definition;
  const value = measure && asked("The measure of progress", engine, measure);
  if (measure && (typeof value !== "number" || Number.isNaN(value)))
    throw new HintError(
      `The function given to progress() must return a number, but on tick ${engine.data.tick} it gave ${shown(value)}.`,
    );
  return value;
}
