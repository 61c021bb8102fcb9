import { platform } from "#platform";
import { now, traps } from "./traps.js";

/** What a job yields before work of the tools' own that may be slow, so that it is never taken for the game's hang. */
export const OWN_WORK = true;

/**
 * Work that calls a game, and yields after each call. After it yields `OWN_WORK` it must not call the game again
 * until it has yielded once more.
 */
export type Job<Result = void> = Generator<typeof OWN_WORK | undefined, Result>;

/** Does some slow work within a job, where no watchdog is waiting. */
export function* ownWork<T>(task: () => T): Job<T> {
  yield OWN_WORK;
  const result = task();
  yield;
  return result;
}

/** Calls `step` until it returns false. Returns false if one call had to be cut off. */
export function inSlices(hangMs: number, step: () => boolean): boolean {
  const sliceMs = hangMs / 4;
  for (let more = true; more; ) {
    const finished = platform.finishesWithin(sliceMs + hangMs, () => {
      for (const end = now() + sliceMs; more && now() < end; ) more = step();
    });
    traps.rest();
    if (!finished) return false;
  }
  return true;
}

/** Works on a job until it is done, `goesOn` says no, or one of its calls to the game has to be cut off. */
export function work(
  job: Job<unknown>,
  hangMs: number,
  goesOn: () => boolean = () => true,
): "done" | "paused" | "hung" {
  let last: IteratorResult<typeof OWN_WORK | undefined> | undefined;
  do {
    if (!inSlices(hangMs, () => !(last = job.next()).done && last.value !== OWN_WORK && goesOn())) return "hung";
    while (last && !last.done && last.value === OWN_WORK) last = job.next();
    if (last?.done) return "done";
  } while (goesOn());
  return "paused";
}
