// The little that an author may tell a search.
import type { AnyGame } from "../../core/definition.js";
import type { Engine } from "../../core/engine.js";
import { expectKnown, fail, shown, TickwrightError } from "../../core/errors.js";
import type { Game } from "../../core/game.js";
import { located } from "../../hosts/located.js";
import { firstDifference } from "../../state/difference.js";
import { heapOf } from "../faults.js";

/** A goal or a measure of progress is at fault, and not the game's rules, so the search cannot go on. */
export class HintError extends TickwrightError {}

const ENDINGS = ["won", "lost"];

export function checkGoal(game: AnyGame, goal: unknown): void {
  if (typeof goal === "string")
    expectKnown(goal, [...new Set([...game.goals.keys(), ...ENDINGS])], `a goal of ${game.name}`);
  else if (typeof goal !== "function") fail(`A goal is a name or a function, not ${shown(goal)}.`);
}

/** The hint whose code is running in each run. It is still here if that was cut off. */
const asking = new WeakMap<Engine, string | undefined>();

function asked<T>(what: string, engine: Engine, ask: (game: Game) => T): T {
  let answer: T;
  asking.set(engine, what);
  try {
    answer = ask(engine.game);
  } catch (error) {
    throw new HintError(
      `${what} threw on tick ${engine.data.tick}. It is asked in every scene, from the start.\n${located(error)}`,
    );
  } finally {
    asking.set(engine, undefined);
  }
  if (answer instanceof Promise) throw new HintError(`${what} must answer at once. Take away its "async".`);
  return answer;
}

/** Call when a run has hung. It throws if a hint is to blame. */
export function expectNoHungHint(engine: Engine): void {
  const what = asking.get(engine);
  if (what)
    throw new HintError(`${what} never returned, on tick ${engine.data.tick}. Look for a loop that cannot end.`);
}

const nameOf = (goal: unknown): string => (typeof goal === "string" ? `The goal "${goal}"` : "The goal");

/** A test of whether a run has reached a goal. */
export function goalOf(engine: Engine, goal: string | ((game: Game) => unknown)): () => boolean {
  const holds = typeof goal === "string" ? engine.definition.goals.get(goal) : goal;
  const what = nameOf(goal);
  return holds ? () => Boolean(asked(what, engine, holds)) : () => engine.data.outcome === goal;
}

export function expectOnlyReads(engine: Engine, goal: string | ((game: Game) => unknown)): void {
  const before = heapOf(engine);
  goalOf(engine, goal)();
  const path = firstDifference(before, heapOf(engine))?.path;
  if (path !== undefined) throw new HintError(`${nameOf(goal)} changed ${path}. It must only read the game.`);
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
