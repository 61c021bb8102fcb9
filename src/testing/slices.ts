import { platform } from "#platform";
import { now, traps } from "./traps.js";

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
