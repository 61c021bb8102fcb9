import type { AnyGame } from "../../../core/definition.js";
import { eventBy } from "../../../core/input.js";
import type { Device } from "../../../core/keys.js";
import { isPadKey, keyLabel } from "../../../graphics/key-names.js";
import type { LiveRun } from "../live-run.js";
import { Seat } from "../seat.js";
import { controlsOfSeats, type StoredKeys } from "./keys.js";

const isPointer = (key: string): boolean => key.startsWith("Pointer");

/** One of several seats, and what is known of who sits in it. */
export class SharedSeat extends Seat {
  readonly index: number;
  /** The pad that it has, by a name that lasts while that is plugged in. */
  pad: string | undefined;
  /** The pad that it had until that was unplugged. */
  lostPad: string | undefined;
  /** When its keys, or the pointer or the touch controls that go with it, were last used in play. */
  usedAt: number | undefined;

  constructor(index: number, run: LiveRun) {
    super({}, (event) => run.send(eventBy(index, event)));
    this.index = index;
  }

  get name(): string {
    return `Player ${this.index + 1}`;
  }

  /** The first key of each action that has one, as it is printed. */
  get keyLabels(): string[] {
    const firsts = Object.values(this.controls).flatMap((keys) => keys.find((key) => !isPadKey(key)) ?? []);
    return [...new Set(firsts)].map(keyLabel);
  }

  /** Whether a key is one of its directions. */
  steers(key: string): boolean {
    const isDirection = (each: string): boolean => /^(Arrow|Pad(Left|Right|Up|Down)|Key[WASD]$)/.test(each);
    return this.actionsOf(key).some((action) => this.controls[action].some(isDirection));
  }

  /** Lets go of its pad, and of all that was held on it. */
  dropPad(): void {
    for (const key of this.down.keys()) if (isPadKey(key)) this.release(key);
    this.pad = undefined;
  }
}

/**
 * All the seats at one machine. To a host they are one seat, which binds every key and lets go of any, and whose
 * device is the one that was used last. Presses go to each seat by itself.
 */
export class Seats extends Seat {
  readonly all: SharedSeat[];
  #run: LiveRun;
  #touched = false;
  #typed = false;

  constructor(run: LiveRun) {
    super({}, () => {});
    const { touchLabels } = this;
    this.#run = run;
    this.all = Array.from({ length: run.engine.definition.players?.max ?? 1 }, (_, i) => new SharedSeat(i, run));
    Object.assign(this.all[0], { touchLabels });
  }

  override bind(game: AnyGame, stored: StoredKeys): void {
    for (const [i, controls] of controlsOfSeats(game, stored).entries()) this.all[i].controls = controls;
    this.controls = this.all[0].controls;
    const named = game.config.seats?.findIndex((seat) => Object.values(seat).some((keys) => keys?.some(isPointer)));
    const bound = this.all.findIndex(({ controls }) => Object.values(controls).flat().some(isPointer));
    this.#run.pointerOwner = [named ?? -1, bound].find((index) => index >= 0) ?? 0;
  }

  /** The seat that points and clicks. */
  get pointing(): SharedSeat {
    return this.all[this.#run.pointerOwner ?? 0];
  }

  /** Notes what a press came from. */
  note(device: Device): void {
    this.#touched ||= this.device === "touch";
    this.#typed ||= device === "keys";
    this.device = device;
  }

  /** A touch screen is taken to have no keyboard until one is used. */
  get lackKeyboard(): boolean {
    return !this.#typed && (this.#touched || this.device === "touch");
  }

  /** A seat's keys as they are printed, if it has any to hand. */
  keysOf(seat: SharedSeat): string {
    return this.lackKeyboard ? "" : seat.keyLabels.join(" ");
  }

  /** Whether a seat can be played with no pad. The first has the touch controls, and any key that is no one's. */
  hasKeys(seat: SharedSeat): boolean {
    return seat.index === 0 || seat === this.pointing || this.keysOf(seat) !== "";
  }

  /** The seat that a key of the keyboard, or a button of the mouse, belongs to. */
  withKey(key: string): SharedSeat | undefined {
    return this.all.find((seat) => seat.binds(key));
  }

  withPad(pad: string): SharedSeat | undefined {
    return this.all.find((seat) => seat.pad === pad);
  }

  /** What a game's hints for one player are made from. */
  of(index: number): SharedSeat | undefined {
    const seat = this.all[index];
    // A seat that has yet to be played goes by what it could be played with.
    if (seat && !this.hasKeys(seat)) seat.device = "pad";
    else if (seat && !seat.pad && (this.lackKeyboard || seat.device === "pad"))
      seat.device = this.lackKeyboard ? "touch" : "keys";
    return seat;
  }

  override binds(key: string): boolean {
    return this.withKey(key) !== undefined;
  }

  override push(key: string, amount: number): void {
    for (const seat of this.all) seat.push(key, amount);
  }

  override release(key: string): void {
    for (const seat of this.all) seat.release(key);
  }

  override releaseAll(): void {
    for (const seat of this.all) seat.releaseAll();
  }
}
