import type { Engine } from "../../core/engine.js";
import type { Device } from "../../core/keys.js";
import { Menu } from "./menu.js";
import { type Abilities, Pages } from "./pages.js";
import type { Session } from "./session.js";
import { Signal } from "./signal.js";
import { RESUME } from "./slots.js";

/** What is between the player and the game. Only "playing" lets input through, and only it and "ended" let time pass. */
export type Showing = "playing" | "waiting" | "menu" | "ended" | "crashed";

const ENDINGS = { playing: "", won: "You won!", lost: "Game over", quit: "Goodbye" };

/** What is said at the end of a run. Where several play, only the game knows which of them has won. */
export function endingOf({ data }: Engine): string {
  WITH_PLAYERS: if (data.outcome === "won" && data.inputs?.length) return "Good game!";
  return ENDINGS[data.outcome];
}

/** Words over a game, in place of a host's usual ones. `again` is the label of a way to play again. */
export interface Caption {
  title?: string;
  text?: string;
  again?: string;
}

/** After the end, a press starts again only if the player has pressed nothing for this long, and so has seen it. */
const QUIET_MS = 800;
/** A press on the ending's own button is taken to be meant after this long, quiet or not. */
const READ_MS = 2000;

/** All that a player sees around a game, and where each press goes. A host only shows it, and tells it what is pressed. */
export class Front {
  readonly session: Session;
  readonly changed = new Signal();
  readonly menu: Menu;
  readonly pages: Pages;
  /** Set by an author's tools. At 0 the game stands still, and takes no presses. */
  speed = 1;
  #waiting = false;
  #quietMs = 0;
  #endedMs = 0;

  constructor(session: Session, can: Abilities = {}, Kind = Pages) {
    this.session = session;
    this.menu = new Menu(() => {
      session.seat.releaseAll();
      if (this.showing === "playing") this.proceed();
      else this.changed.send();
    });
    this.pages = new Kind(session, this.menu, can);
    session.run.news.on((news) => {
      const { recorder } = session.run;
      if (news === "began") this.#waiting = Boolean(recorder.save && session.definition.screen);
      if (news === "began" || news === "crashed") this.menu.close();
      else if (news === "moved") this.changed.send();
      if (news === "ticked") this.#quietMs = this.#endedMs = 0;
    });
  }

  get showing(): Showing {
    const { run } = this.session;
    if (this.menu.page) return "menu";
    return run.crash ? "crashed" : !run.playing ? "ended" : this.#waiting ? "waiting" : "playing";
  }

  /** Only a game online has one. */
  get caption(): Caption | undefined {
    return undefined;
  }

  /** Starts the visit. A player who left a run is asked about it, with a fresh one behind the question. */
  begin(): void {
    const { session } = this;
    const { left, definition, host } = session;
    // With no list of saves to find it in, a run that another tab's took the place of is offered in its turn.
    const offered = !host.scripted && (left === RESUME || !definition.page.saves) ? left : undefined;
    session.start({ backdrop: offered !== undefined });
    if (offered && !session.run.crash) this.menu.open(this.pages.welcome(offered));
  }

  openMenu(page = this.pages.main): void {
    const { session } = this;
    if (this.menu.page || !session.run.recorder) return;
    this.#waiting = false;
    session.keep();
    session.player.refresh();
    this.menu.open(page);
  }

  /** For when the player has gone elsewhere. The run is kept, and waits for them. */
  wait(): void {
    this.session.seat.releaseAll();
    this.session.keep();
    if (this.session.definition.screen && this.showing === "playing") this.#setWaiting(true);
  }

  /** Lets a run that is waiting go on. */
  proceed(): void {
    this.session.catchUp();
    this.#setWaiting(false);
  }

  #setWaiting(waiting: boolean): void {
    this.#waiting = waiting;
    this.changed.send();
  }

  /** Whether the ending has been left alone for long enough to have been seen. */
  get #settled(): boolean {
    return !this.session.definition.screen || this.#quietMs >= QUIET_MS || this.speed === 0;
  }

  /** Starts again from an ending, unless the player is still pressing as they did in play. */
  again({ aimed = false } = {}): void {
    if (this.#settled || (aimed && this.#endedMs >= READ_MS)) this.pages.newGame();
    else this.#quietMs = 0;
  }

  /** A key or a pad's button has gone down, or with `actions`, a control on a touch screen. */
  press(key: string, device: Device, actions?: string[], seat = this.session.seat): void {
    const { definition } = this.session;
    const { showing } = this;
    const bound = actions !== undefined || seat.binds(key);
    const opensMenu = definition.page.menu && /^(Escape|PadSelect|PadStart)$/.test(key);
    seat.device = device;
    if (showing === "menu") this.menu.press(key);
    else if (showing === "ended" || showing === "crashed") {
      const restarts = /^(Enter|NumpadEnter|PadStart|PadA)$/.test(key);
      // No time passes after a crash, so nothing shows that a button for firing is now meant otherwise.
      if (restarts && (showing === "crashed" ? key !== "PadA" : !bound)) this.pages.newGame();
      else if (restarts) this.again();
      else if (opensMenu) this.openMenu();
      else this.#quietMs = 0;
    } else if (opensMenu && !bound) this.openMenu();
    else if (this.speed > 0) {
      if (showing === "waiting") this.proceed();
      // The key that ends a wait is often the next move. One that is no move does nothing more.
      if (showing === "playing" || bound) seat.press(key, actions);
    }
  }

  /** A mouse's button, or a finger, has gone down on the game. `id` tells one finger from another. */
  click(button: string, device: Device, id = "", seat = this.session.seat): void {
    const { run, definition } = this.session;
    const { showing } = this;
    seat.device = device;
    if (showing === "ended" && !definition.page.ending) this.again();
    else if (showing === "ended") this.#quietMs = 0;
    else if (showing === "waiting") this.proceed();
    else if (showing === "playing" && this.speed > 0) {
      run.sendPointer();
      if (button === "PointerPrimary") run.send(["click"]);
      seat.press(button + id, seat.actionsOf(button));
    }
  }

  /** Whether time is passing in the game. */
  get running(): boolean {
    return this.speed > 0 && (this.showing === "playing" || this.showing === "ended");
  }

  /** Plays a tick, if time is passing. Returns whether it did. */
  tick(): boolean {
    if (!this.running) return false;
    const ms = 1000 / this.session.definition.tickRate / this.speed;
    this.#quietMs += ms;
    this.#endedMs += ms;
    const { playing } = this.session.run;
    this.session.tick();
    if (playing && !this.session.run.playing) this.changed.send();
    return true;
  }
}
