import type { AnyGame } from "../../core/definition.js";
import { fail } from "../../core/errors.js";
import type { Controls } from "../../core/keys.js";
import { type Options, resolveOptions } from "../../core/options.js";
import { isPadKey } from "../../graphics/key-names.js";
import type { Match } from "../../online/match.js";
import { type Dial, Peer } from "../../online/peer.js";
import { cleanName } from "../../online/protocol.js";
import { expectOnline, tableFor } from "../../online/table.js";
import { openLuggage, packLuggage, packProfile, type RecordedStart } from "../../state/start.js";
import type { LiveRun } from "../player/live-run.js";
import { chosenControls, Seat } from "../player/seat.js";
import { type Host, Session } from "../player/session.js";
import { Signal } from "../player/signal.js";
import { OnlineRun } from "./run.js";

/** How a host reaches a relay. */
export interface Link {
  dial: Dial;
  /** From `buildIdOf`. */
  build: string;
  /** Those of a room that this player opens. */
  options?: Partial<Options>;
  /** What to give a friend so that they can join a room, if a code is not all that there is. */
  invitation?(code: string): string | undefined;
  /** Leaves for a game at this machine alone. */
  playHere?(): void;
}

/** Which room to enter. With no code, a new one is opened. */
export interface Destination {
  code?: string;
  token?: string;
  watch?: boolean;
}

const [NAME, SEAT] = ["online-name", "online-seat"];

/** It has the game's `controls`, and for an action whose keys are all in `seats`, the first of those. */
class OnlineSeat extends Seat {
  override bind({ controls, config }: AnyGame, stored: { controls: Controls }): void {
    const keysOf = (action: string, keys: readonly string[]): readonly string[] =>
      keys.every(isPadKey) ? [...(config.seats?.find((seat) => seat[action])?.[action] ?? []), ...keys] : keys;
    const filled = Object.entries<readonly string[]>(controls).map(([action, keys]) => [action, keysOf(action, keys)]);
    this.controls = chosenControls({ controls: Object.fromEntries(filled) }, stored.controls);
  }
}

/** A visit to a game's rooms. It stores the player's settings, name and own profile, and no saves or scores. */
export class OnlineSession extends Session {
  declare readonly run: OnlineRun;
  readonly link: Link;
  /** Hears of a change to the peer, its room or its match. */
  readonly changed = new Signal();
  peer: Peer | undefined;
  name: string;
  #followed: Match | undefined;
  /** The match whose changes to the profile are being stored. */
  #watched: Match | undefined;

  constructor(definition: AnyGame, host: Host, link: Link) {
    super(definition, host);
    expectOnline(definition);
    this.link = link;
    this.name = cleanName(this.#stored((store) => store.read(NAME)) ?? "");
  }

  protected override makeRun(): LiveRun {
    return new OnlineRun(this.definition, this.host.guard);
  }

  protected override makeSeat(): Seat {
    return new OnlineSeat({}, (event) => this.run.send(event));
  }

  /** A name and a seat are only conveniences, so a store that is blocked is no news. */
  #stored<T>(use: (store: Host["store"]) => T): T | undefined {
    try {
      return use(this.host.store);
    } catch {
      return undefined;
    }
  }

  get match(): Match | undefined {
    return this.peer?.match;
  }

  rename(name: string): void {
    this.name = cleanName(name);
    this.#stored((store) => store.write(NAME, this.name));
    this.peer?.rename(this.name);
  }

  /** Asks for the first match to begin, or for another. */
  ready(): void {
    this.peer?.ready();
  }

  /** Leaves any room, and shows the game's opening behind the menu. */
  override start(): void {
    const { peer, definition, link } = this;
    this.part();
    this.peer = undefined;
    peer?.close();
    this.player.watchProfile(undefined);
    this.run.start({ seed: 1, options: resolveOptions(definition, link.options), highScores: {} });
    // It is only a picture, so it says nothing and makes no sound.
    this.run.engine.outputs = [];
    this.notices.send("");
  }

  /** Goes into a room. It takes back the seat that this machine last left there, if no other window has. */
  enter({ code, watch, token }: Destination): void {
    const { definition, link, run, name } = this;
    this.start();
    const [left, kept] = this.#stored((store) => store.read(SEAT))?.split(" ") ?? [];
    if (code === left && !watch) this.#stored((store) => store.remove(SEAT));
    token ??= code === left && !watch ? kept : undefined;
    const host = {
      engine: run.engine,
      dial: link.dial,
      begin: this.#begin,
      luggage: this.#pack,
      changed: this.#notice,
    };
    const table = tableFor(definition, link.options);
    this.notices.try(
      "go online",
      () => (this.peer = new Peer(host, { build: link.build, name, code, table, token, watch })),
    );
    this.changed.send();
  }

  /** Call when the player is going, so that they can have their seat again. */
  part(): void {
    const { code, token, watch } = this.peer?.visit ?? {};
    this.player.storeProfile();
    if (token && !watch && this.peer?.refusal !== "replaced")
      this.#stored((store) => store.write(SEAT, `${code} ${token}`));
  }

  #pack = (): string => {
    this.player.storeProfile();
    this.player.refresh();
    const { profile, removed } = this.player.data;
    return packLuggage(this.definition, profile, removed);
  };

  #begin = (start: RecordedStart): boolean => {
    this.player.storeProfile();
    this.player.watchProfile(undefined);
    this.run.start(start);
    return !this.run.crash;
  };

  #notice = (): void => {
    const { match } = this;
    if (match && match !== this.#followed) this.run.follow((this.#followed = match));
    this.changed.send();
  };

  /** What is stored is how the profile differs from what the game was given. If that was not the player's, nothing is. */
  #watchProfile(): void {
    const { match, definition } = this;
    if (!match?.brought || match === this.#watched) return;
    const given = openLuggage(definition, match.brought);
    this.#watched = match;
    this.player.watchProfile(given && packProfile(definition, given));
  }

  override tick(): void {
    const { run, player } = this;
    const { playing } = run;
    this.peer?.tick();
    this.#watchProfile();
    run.tick();
    if (run.playing) player.afterTick();
    else if (playing) player.storeProfile();
  }

  override keep(): boolean {
    this.player.storeProfile();
    return false;
  }

  override catchUp(): void {}

  override save(): boolean {
    return this.notices.try("save", () => fail("a match online has a replay, and no saves."));
  }

  override load(): boolean {
    return this.notices.try("load", () => fail("a match online has a replay, and no saves."));
  }
}
