import { createContext, Script } from "node:vm";
import type { Engine } from "../../core/engine.js";
import { TickwrightError } from "../../core/errors.js";

/** A game ran for too long without finishing its tick. */
export class HangError extends TickwrightError {}

let runner: { script: Script; context: { task?: () => void } } | undefined;

/** Runs `task`, and returns false if it had to be cut off. Nothing else can stop a loop that never ends. */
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

/** Says what a run was doing when it was cut off, and clears up after it, as no `finally` will have. */
export function hangIn({ current, data, definition }: Engine): HangError {
  definition.owner.running = 0;
  const what = current?.label ?? (data.tick === 0 ? "setup" : "An object's update or draw");
  return new HangError(`${what} never returned, on tick ${data.tick}. Look for a loop that cannot end.`, {
    cause: current?.site,
  });
}

/** Runs some of a game, and throws if it hangs. A terminal in raw mode has no other way out. */
export function guarded(engine: Engine, task: () => void): void {
  if (!finishesWithin(5000, task)) throw hangIn(engine);
}
