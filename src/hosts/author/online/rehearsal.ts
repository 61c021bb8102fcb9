import type { AnyGame } from "../../../core/definition.js";
import type { Controls, Device } from "../../../core/keys.js";
import { PretendNetwork } from "../../../online/pretend.js";
import { tableFor } from "../../../online/table.js";
import type { ReplayFile } from "../../../state/recorder.js";
import type { Abilities } from "../../player/pages.js";
import { type PlayerData, VOLUMES } from "../../player/records.js";
import type { RunOptions } from "../../player/session.js";
import type { Command, OnlineReport, Settings } from "../messages.js";
import { keysIn, sharesOf } from "./keys.js";
import { type Company, Side } from "./side.js";

/** How many of the players have a picture. */
export const SHOWN = 2;
/** As on a sofa, one who picks up a pad is the second player. */
const PADS_SIDE = 1;

/** Whether a game has anything to show side by side. */
export const canRehearse = ({ players, screen }: AnyGame): boolean => Boolean(screen && players && players.max > 1);

/** A match online with all of its peers in one page, on a network that is as bad as the author asks. It has no DOM. */
export class Rehearsal implements Company {
  readonly sides: Side[] = [];
  /** The side that was clicked last. It has the keys that are no seat's own. */
  chosen = 0;
  #game: AnyGame;
  #options: RunOptions;
  #settings: Settings;
  #shares: Controls[] | undefined;
  #network: PretendNetwork | undefined;
  #paused = false;

  constructor(game: AnyGame, options: RunOptions, settings: Settings) {
    this.#game = game;
    this.#options = options;
    this.#settings = settings;
    this.#shares = sharesOf(game);
  }

  /** Adds the next player. Only the first makes any sound. */
  addSide(can: Abilities = {}): Side {
    const index = this.sides.length;
    const plan = { index, keys: this.#shares?.[index], options: this.#options.options };
    // A side has no other room to go to, and is too small for anything but the match.
    const side = new Side(this.#game, this, {
      ...plan,
      can: { deliver: can.deliver, hasSound: index === 0 ? can.hasSound : undefined },
    });
    if (index > 0) side.session.player.set("muted", true);
    this.sides.push(side);
    return side;
  }

  /** Has the side that is heard take the author's own volumes. */
  soundAs(data: PlayerData): void {
    for (const key of ["muted", ...VOLUMES] as const) this.sides[0].session.player.set(key, data[key]);
  }

  /** Begins a match in a new room, with as many more players as the game needs. */
  start(): void {
    const table = tableFor(this.#game, this.#options.options);
    const { players = table.min, seed = Math.floor(Math.random() * 1e9) } = this.#options;
    while (this.sides.length < Math.max(SHOWN, players)) this.addSide();
    const network = (this.#network = new PretendNetwork(table, seed));
    // They come in with no lag and in turn, so that each has the seat of its side.
    for (const side of this.sides) {
      side.cable = network.connect();
      side.session.enter({});
      network.pass(0);
    }
    if (this.sides.length < table.max) this.sides[0].session.peer?.ready();
    network.pass(0);
    this.#paused = false;
    this.#apply();
  }

  #apply(): void {
    const { online, speed, halted } = this.#settings;
    if (this.#network) Object.assign(this.#network, { latencyMs: online.lagMs, jitterMs: online.jitterMs });
    for (const side of this.sides) side.speed = this.#paused || halted ? 0 : speed;
  }

  tick(): void {
    for (const side of this.sides) side.tickAlone();
    this.#network?.pass(1000 / this.#game.tickRate);
  }

  /** One who asks speaks for all. A room would begin without a player who is out of it, so then there is a new one. */
  rematch(): void {
    if (this.sides.some(({ standing }) => standing.line !== "connected") || this.#paused) this.start();
    else for (const { session } of this.sides) session.peer?.ready();
  }

  takerOf(key: string, device: Device, from: Side): Side | undefined {
    // Every side hears every pad.
    if (device === "pad") return from.index === PADS_SIDE ? from : undefined;
    if (device === "touch" || from.menu.page) return from;
    const owns = ({ session, index }: Side): boolean => index < SHOWN && session.seat.actionsOf(key).length > 0;
    return (this.#shares && this.sides.find(owns)) ?? this.sides[this.chosen];
  }

  /** Call when a side has been clicked. */
  choose(index: number): void {
    if (!this.#shares && index !== this.chosen) this.sides[this.chosen].session.seat.releaseAll();
    this.chosen = index;
  }

  /** Whether some of the keyboard is a side's now. */
  hasKeys(index: number): boolean {
    return this.#shares !== undefined || index === this.chosen;
  }

  /** A few words on how a side is played. */
  keysOf(index: number): string {
    if (!this.hasKeys(index)) return "Click for the keys";
    return this.#shares ? keysIn(this.sides[index].session.seat.controls) : "Has the keys";
  }

  /** Cuts a side's connection, or mends it. The peer finds its own way back, as a real one would. */
  setDropped(index: number, dropped: boolean): void {
    const { cable, session } = this.sides[index];
    if (!cable) return;
    if (dropped) return cable.cut();
    cable.isCut = false;
    if (session.peer?.status === "closed") session.enter({ ...session.peer.visit });
  }

  take(command: Command): void {
    if (command.do === "set") this.#settings = command.settings;
    else if (command.do === "restart" && this.#network) this.start();
    else if (/^(play|pause|step)$/.test(command.do)) this.#paused = command.do !== "play";
    if (command.do === "step" && !this.#settings.halted) {
      for (const side of this.sides) side.speed = 1;
      this.tick();
    }
    this.#apply();
  }

  /** The match, from the side that crashed or else the one that has most of it confirmed. */
  replay(): ReplayFile | undefined {
    const ticksOf = ({ session }: Side): number => session.match?.rollback.sure.data.tick ?? 0;
    const played = this.sides.filter(ticksOf).sort((a, b) => ticksOf(b) - ticksOf(a));
    const session = (played.find((side) => side.session.run.crash) ?? played.at(0))?.session;
    return session?.match?.rollback.replay(session.run.crash);
  }

  report(): OnlineReport {
    const first = this.sides.find(({ session }) => session.match?.referee.mismatch);
    const mismatch = first?.session.match?.referee.mismatch;
    return {
      paused: this.#paused,
      sharesKeys: this.#shares !== undefined,
      unseen: Math.max(0, this.sides.length - SHOWN),
      hasReplay: this.sides.some(({ session }) => session.match?.rollback.sure.data.tick),
      mismatch: mismatch && `Player ${first.index + 1} says: ${mismatch.message}`,
    };
  }
}
