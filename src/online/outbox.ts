import type { OwnEvent } from "../core/input.js";
import { type MatchMessage, MOST } from "./protocol.js";
import type { Rollback } from "./rollback.js";

/** A peer's own input, from the press until the relay has taken it. What the relay refuses is played again, later. */
export class Outbox {
  /** Its input is decided up to this tick. */
  through = 1;
  #sentThrough = 1;
  #waiting: OwnEvent[] = [];
  #unconfirmed: [tick: number, events: OwnEvent[]][] = [];
  /** What the player is holding, whatever the game has heard, and the last push of each. */
  #down = new Map<string, OwnEvent[]>();
  #seat: number;
  #rollback: Rollback;
  #send: (message: MatchMessage) => void;

  constructor(seat: number, rollback: Rollback, send: (message: MatchMessage) => void) {
    [this.#seat, this.#rollback, this.#send] = [seat, rollback, send];
  }

  /** What has yet to be given a tick. */
  get waiting(): readonly OwnEvent[] {
    return this.#waiting;
  }

  /** How many ticks of having done nothing the others have not been told of. */
  get unsent(): number {
    return this.through - this.#sentThrough;
  }

  add(event: OwnEvent): void {
    if (event[0] === "press") this.#down.set(event[1], []);
    if (event[0] === "push" && this.#down.has(event[1])) this.#down.set(event[1], [event]);
    if (event[0] === "release") this.#down.delete(event[1]);
    if (event[0] === "point" && this.#waiting.at(-1)?.[0] === "point") this.#waiting.pop();
    this.#waiting.push(event);
  }

  /** Gives a tick to what is waiting. If there is any, it is sent at once. */
  decide(tick: number, lead: number): void {
    this.through = tick;
    if (this.#waiting.length === 0) return;
    const events = this.#waiting.splice(0, MOST.events);
    this.#unconfirmed = this.#unconfirmed.filter(([at]) => at > this.#rollback.final);
    this.#unconfirmed.push([tick, events]);
    this.#rollback.write(tick, this.#seat, events);
    this.flush(lead, events);
  }

  flush(lead: number, events: OwnEvent[] = []): void {
    if (this.unsent > 0) this.#send({ type: "input", to: (this.#sentThrough = this.through), events, lead });
  }

  /** Takes the relay's word for where the seat stands. */
  reset({ through, taken }: { through: number; taken: number }): void {
    const refused = this.#unconfirmed.splice(0).filter(([tick]) => tick > taken);
    for (const [tick] of refused) this.#rollback.write(tick, this.#seat, []);
    this.#waiting = [...refused.flatMap(([, events]) => events), ...this.#waiting];
    this.through = this.#sentThrough = through;
  }

  /** Leaving let go of everything, so on coming back, what is still held down is pressed again. */
  pressAgain(): void {
    const pressed = this.#waiting.flatMap(([type, action]) => (type === "press" ? action : []));
    for (const [action, push] of this.#down)
      if (!pressed.includes(action)) this.#waiting.push(["press", action], ...push);
  }

  releaseAll(): void {
    for (const action of this.#down.keys()) this.add(["release", action]);
  }
}
