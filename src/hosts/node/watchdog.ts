import { createContext, Script } from "node:vm";
import type { Engine } from "../../core/engine.js";
import { hangIn } from "../hang.js";

let runner: { script: Script; context: { task?: () => void } } | undefined;

/**
 * Runs `task`, and returns false if it had to be cut off. Nothing else can stop a loop that never ends. It stops
 * anywhere, and runs no `finally`, so a task must never write to disk.
 */
export function finishesWithin(ms: number, task: () => void): boolean {
  runner ??= { script: new Script("task()"), context: createContext({}) };
  runner.context.task = task;
  try {
    runner.script.runInContext(runner.context, { timeout: Math.ceil(ms), displayErrors: false });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException | undefined)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return false;
    throw error;
  }
}

/** Runs some of a game, and throws if it hangs. A terminal in raw mode has no other way out. */
export function guarded(engine: Engine, task: () => void): void {
  if (!finishesWithin(5000, task)) throw hangIn(engine);
}
