import { EPSILON } from "./time.js";

export interface Timer {
  id: number;
  /** The scene's tick at which it is due. A repeating timer keeps the fraction, and so its average period. */
  due: number;
  /** In ticks, or 0 for a timer that fires once. */
  period: number;
  message: string;
  payload: unknown;
}

/** Keeps timers in firing order: by their whole tick, and ties to the older one. */
export function schedule(timers: Timer[], timer: Timer): void {
  const tick = Math.ceil(timer.due - EPSILON);
  let low = 0;
  for (let high = timers.length; low < high; ) {
    const middle = (low + high) >> 1;
    const order = Math.ceil(timers[middle].due - EPSILON) - tick || timers[middle].id - timer.id;
    if (order < 0) low = middle + 1;
    else high = middle;
  }
  timers.splice(low, 0, timer);
}

/** Takes the next timer that is due by `tick`, and schedules it again if it repeats. */
export function takeDue(timers: Timer[], tick: number): Timer | undefined {
  if (timers.length === 0 || timers[0].due - EPSILON > tick) return undefined;
  const timer = timers.shift() as Timer;
  if (timer.period > 0) {
    timer.due += timer.period;
    schedule(timers, timer);
  }
  return timer;
}
