import { Queue } from "./queue.js";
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

const tickOf = (timer: Timer): number => Math.ceil(timer.due - EPSILON);

/** By their whole tick, and ties to the older one. */
const inFiringOrder = (a: Timer, b: Timer): number => tickOf(a) - tickOf(b) || a.id - b.id;

/** A scene's timers while it is in play. The scene's own list, which is what gets stored, is right after `flush`. */
export class Timers {
  #scene: { timers: Timer[] };
  #byId = new Map<number, Timer>();
  /** A cancelled timer stays in here until it is due, or until such timers outnumber the rest. */
  #queue = new Queue(inFiringOrder);
  #changed = false;

  constructor(scene: { timers: Timer[] }) {
    this.#scene = scene;
    for (const timer of scene.timers) this.add(timer);
  }

  add(timer: Timer): void {
    this.#byId.set(timer.id, timer);
    this.#queue.push(timer);
    this.#changed = true;
  }

  cancel(id: number): void {
    if (!this.#byId.delete(id)) return;
    this.#changed = true;
    if (this.#queue.size <= 2 * this.#byId.size) return;
    this.#queue = new Queue(inFiringOrder);
    for (const timer of this.#byId.values()) this.#queue.push(timer);
  }

  /** Takes the next timer that is due by `tick`, and schedules it again if it repeats. */
  takeDue(tick: number): Timer | undefined {
    const queue = this.#queue;
    while (queue.first !== undefined && tickOf(queue.first) <= tick) {
      const timer = queue.pop();
      if (!this.#byId.has(timer.id)) continue;
      this.#changed = true;
      if (timer.period > 0) {
        timer.due += timer.period;
        queue.push(timer);
      } else this.#byId.delete(timer.id);
      return timer;
    }
    return undefined;
  }

  flush(): void {
    if (this.#changed) this.#scene.timers = [...this.#byId.values()].sort(inFiringOrder);
    this.#changed = false;
  }
}
