// What guarded loops and recursions call as they run.
import { HangError } from "../core/errors.js";

const LIMIT_SECONDS = 3;
/** Time is noted this often. A longer gap counts as no more, so that a stop at a breakpoint does not look like a hang. */
const MARK_MS = 500;
const STEPS_BETWEEN_LOOKS = 64;

/** The real clock, which a search's traps will not have replaced. */
const now = performance.now.bind(performance);

/** How many times that any loop has gone round. */
let steps = 0;
let markedAt = 0;
/** What `steps` was at each of the last few marks. */
const marks: number[] = [];
/** A loop that began before this step, and is still going, has run for longer than the limit. */
let overdue = 0;

let lastStep = Infinity;

/** Runs `task` with only so many turns of a loop to spend, for when it may have been given arguments that never end one. */
export function withinSteps<T>(allowed: number, task: () => T): T {
  lastStep = steps + allowed;
  try {
    return task();
  } finally {
    lastStep = Infinity;
  }
}

/** Returns what to give to `__stepLoop` each time round. */
export const __enterLoop = (): number => steps;

/** Throws once this very loop has gone on for too long. The short loops inside an endless one are not blamed. */
export function __stepLoop(began: number, what = "loop"): void {
  if (began < overdue || steps > lastStep)
    throw new HangError(`This ${what} has run for ${LIMIT_SECONDS} seconds, and looks as if it cannot end.`);
  if (++steps % STEPS_BETWEEN_LOOKS > 0 || now() - markedAt < MARK_MS) return;
  markedAt = now();
  if (marks.push(steps) > (LIMIT_SECONDS * 1000) / MARK_MS) overdue = marks.shift() as number;
}

/** How many calls of functions that call themselves are under way, and the step on which the outermost began. */
let depth = 0;
let recursionBegan = 0;

/** A recursion is guarded as one loop, from its outermost call. Returns what to give to `__leaveCall`. */
export function __enterCall(): number {
  if (depth === 0) recursionBegan = steps;
  __stepLoop(recursionBegan, "function");
  return depth++;
}

/** It is told the depth, and does not count down, since with the stack full it may itself fail to be called. */
export function __leaveCall(outer: number): void {
  depth = outer;
}
