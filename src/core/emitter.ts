import { type PayloadArguments, type PayloadOf, WATCHED_DEPTH, watchForCycle } from "./messages.js";

/** A subscriber to an `EventEmitter`. */
export type Listener<Name extends string = string> = (message: Name, payload: PayloadOf<Name>) => void;

type Subscriber = Listener & { original?: Listener };

/**
 * Publish and subscribe on its own, for use outside a game's rules. Listeners run at once, oldest first.
 * @example
 * const events = new EventEmitter();
 * events.on("scored", (points) => console.log(points));
 * events.emit("scored", 100);
 */
export class EventEmitter {
  // Lists are replaced and never changed, so a listener may subscribe or leave while one is being walked.
  #listeners = new Map<string, Subscriber[]>();
  #depth = 0;
  #trail: string[] = [];

  /** Calls `listener` for every `message`, until `off`. */
  on<Name extends string>(message: Name, listener: Listener<Name>): this {
    this.#listeners.set(message, [...(this.#listeners.get(message) ?? []), listener as Listener]);
    return this;
  }

  /** Calls `listener` for the next `message` only. */
  once<Name extends string>(message: Name, listener: Listener<Name>): this {
    let heard = false;
    const entry: Subscriber = (_, payload) => {
      if (heard) return;
      heard = true;
      this.off(message, entry);
      listener(message, payload);
    };
    entry.original = listener as Listener;
    return this.on<string>(message, entry);
  }

  /** Removes a listener, or all the listeners of a message when none is given. */
  off<Name extends string>(message: Name, listener?: Listener<Name>): this {
    const kept = this.#listeners.get(message)?.filter((each) => each !== listener && each.original !== listener);
    if (listener && kept?.length) this.#listeners.set(message, kept);
    else this.#listeners.delete(message);
    return this;
  }

  /** Removes every listener. */
  clear(): void {
    this.#listeners.clear();
  }

  /** Calls each listener of `message` with the message and its payload. */
  emit<Name extends string>(message: Name, ...payload: PayloadArguments<Name>): void;
  emit(message: string, payload?: unknown): void {
    const listeners = this.#listeners.get(message);
    if (listeners === undefined) return;
    const depth = ++this.#depth;
    try {
      if (depth > WATCHED_DEPTH) watchForCycle(this.#trail, depth, message);
      for (let i = 0; i < listeners.length; i++) listeners[i](message, payload);
    } finally {
      this.#depth = depth - 1;
    }
  }
}
