// One peer of a rehearsal: a real visit online, but for the keyboard, the clock and the rematch that it shares with the rest.
import type { AnyGame } from "../../../core/definition.js";
import type { Controls, Device } from "../../../core/keys.js";
import type { Dial } from "../../../online/peer.js";
import { type Cable, PRETEND_BUILD } from "../../../online/pretend.js";
import { OnlineFront } from "../../online/front.js";
import { type Link, OnlineSession } from "../../online/session.js";
import { memoryStore } from "../../player/memory-store.js";
import type { Abilities } from "../../player/pages.js";
import { Seat } from "../../player/seat.js";

/** What a side leaves to whoever runs them all. */
export interface Company {
  readonly sides: readonly Side[];
  /** Whom a press that came to one side is for, if anyone. */
  takerOf(key: string, device: Device, from: Side): Side | undefined;
  /** Plays a tick of every side. */
  tick(): void;
  rematch(): void;
}

class SideSeat extends Seat {
  /** Its share of the keyboard, in place of the keys that a player online has. */
  share: Controls | undefined;
  company: Company | undefined;

  override bind(game: AnyGame, stored: { controls: Controls }): void {
    super.bind(game, { controls: { ...this.share, ...stored.controls } });
  }

  /** The page asks only the side that has the focus whether a key is the game's. */
  override binds(key: string): boolean {
    return this.company?.sides.some(({ session }) => session.seat.actionsOf(key).length > 0) ?? false;
  }
}

class SideSession extends OnlineSession {
  protected override makeSeat(): SideSeat {
    return new SideSeat({}, (event) => this.run.send(event));
  }

  override get seat(): SideSeat {
    return super.seat as SideSeat;
  }

  override ready(): void {
    this.seat.company?.rematch();
  }
}

/** How a side is set up. */
export interface SidePlan {
  index: number;
  keys: Controls | undefined;
  options: Link["options"];
  can: Abilities;
}

/** How one side of a rehearsal stands. */
export interface Standing {
  tick: number;
  /** How many ticks it has played beyond the last input that it has from the others. */
  guessing: number;
  rollbacks: number;
  line: "connected" | "dropped" | "rejoining";
}

/** One player of a rehearsal. All that it stores is in memory. */
export class Side extends OnlineFront {
  declare readonly session: SideSession;
  readonly index: number;
  /** Its way to the room that is in use. */
  cable: Cable | undefined;
  #company: Company;

  constructor(game: AnyGame, company: Company, { index, keys, options, can }: SidePlan) {
    const dial: Dial = (code, listener) => (this.cable as Cable).dial(code, listener);
    super(new SideSession(game, { store: memoryStore() }, { dial, build: PRETEND_BUILD, options }), can);
    this.index = index;
    this.#company = company;
    Object.assign(this.session.seat, { share: keys, company });
    this.session.player.refresh();
  }

  override press(key: string, device: Device, actions?: string[]): void {
    const taker = this.#company.takerOf(key, device, this);
    if (taker) taker.#take(key, device, actions);
  }

  #take(key: string, device: Device, actions?: string[]): void {
    super.press(key, device, actions);
  }

  override get running(): boolean {
    return this.speed > 0 && super.running;
  }

  /** The first side's clock is everyone's. With one each, a slow display would play them in bursts, and one would guess more. */
  override tick(): boolean {
    if (this.index === 0) this.#company.tick();
    return this.index === 0;
  }

  /** Plays a tick of this side alone. */
  tickAlone(): void {
    super.tick();
  }

  get standing(): Standing {
    const { match, peer, run } = this.session;
    const line = this.cable?.isCut ? "dropped" : peer?.status === "present" ? "connected" : "rejoining";
    return {
      tick: run.engine.data?.tick ?? 0,
      guessing: match && !match.over && line === "connected" ? Math.max(0, match.lead) : 0,
      rollbacks: match?.rollback.rollbacks ?? 0,
      line,
    };
  }
}
