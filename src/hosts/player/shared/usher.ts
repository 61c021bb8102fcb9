import { eventBy } from "../../../core/input.js";
import type { PlayerRange } from "../../../core/seats.js";
import type { LiveRun } from "../live-run.js";
import type { Seats, SharedSeat } from "./seats.js";

/** Keys that have been left alone for this long are taken to be nobody's. */
const IDLE_MS = 60_000;

/** Who sits where, as plain data. */
export interface Seating {
  /** Absent if no more were asked for than the game must have. */
  asked: number | undefined;
  seats: Pick<SharedSeat, "pad" | "lostPad" | "usedAt" | "device">[];
}

/** Decides who sits where, and tells the run who comes and goes. */
export class Usher {
  /** How many were asked for, in the menu or by the page. More may join. */
  asked: number;
  #seats: Seats;
  #run: LiveRun;
  #now: () => number;
  #range: PlayerRange;
  /** For each of the run's players, whether they will be present once it has taken the input that is waiting. */
  #present: boolean[] = [];

  constructor(seats: Seats, run: LiveRun, now: () => number, asked?: number) {
    this.#seats = seats;
    this.#run = run;
    this.#now = now;
    this.#range = run.engine.definition.players ?? { min: 1, max: 1 };
    this.asked = asked ?? this.#range.min;
    run.news.on((news) => {
      if (news === "began" || news === "moved")
        this.#present = run.engine.data?.players?.map(({ present }) => present) ?? [];
    });
  }

  get seating(): Seating {
    const seats = this.#seats.all.map(({ pad, lostPad, usedAt, device }) => ({ pad, lostPad, usedAt, device }));
    return { asked: this.asked > this.#range.min ? this.asked : undefined, seats };
  }

  /** Seats everyone as they were in another version of the game, as far as this one has room. */
  restore({ asked = 0, seats }: Seating): void {
    this.asked = Math.max(this.#range.min, Math.min(this.#range.max, asked));
    for (const seat of this.#seats.all) Object.assign(seat, seats[seat.index]);
  }

  isPresent({ index }: SharedSeat): boolean {
    return this.#present[index] === true;
  }

  /** Whether the run has a player for a seat, present or not. */
  isInRun({ index }: SharedSeat): boolean {
    return index < this.#present.length;
  }

  /** Whether someone has shown that they sit there. */
  isTaken({ pad, usedAt }: SharedSeat): boolean {
    return pad !== undefined || usedAt !== undefined;
  }

  /** How many the next run will have. */
  get count(): number {
    return Math.max(this.asked, this.#seats.all.findLastIndex((seat) => this.isTaken(seat)) + 1);
  }

  /** The seats of this run and of the next. */
  get inUse(): SharedSeat[] {
    return this.#seats.all.slice(0, Math.max(this.count, this.#present.length));
  }

  /** Those who are in the run with nothing to play with. */
  get stranded(): SharedSeat[] {
    return this.#seats.all.filter((seat) => this.isPresent(seat) && !seat.pad && !this.#seats.hasKeys(seat));
  }

  /** Gives a pad a seat, if there is one for it. */
  seatPad(pad: string): SharedSeat | undefined {
    const seats = this.#seats;
    const padless = seats.all.filter((seat) => !seat.pad);
    const free = this.inUse.filter((seat) => !seat.pad);
    const isIdle = ({ usedAt = -Infinity }: SharedSeat): boolean => this.#now() - usedAt > IDLE_MS;
    const seat =
      free.find((each) => each.lostPad === pad) ??
      // A pad may come back under another name.
      free.find((each) => each.lostPad && isIdle(each)) ??
      // After a load, pads that are pressed in the order in which they joined get the seats that they had.
      free.find((each) => !seats.hasKeys(each) && (each.index < this.#range.min || !this.#run.recorder?.save)) ??
      free.find(isIdle) ??
      padless.find((each) => !free.includes(each)) ??
      // With no room for another player, it is one at the keys who has picked it up.
      free.at(-1) ??
      (seats.all.length === 1 ? seats.all[0] : undefined);
    if (seat) this.#give(seat, pad);
    return seat;
  }

  #give(seat: SharedSeat, pad: string | undefined): void {
    seat.dropPad();
    Object.assign(seat, { pad, lostPad: undefined, device: "pad" });
  }

  #move(from: SharedSeat, to: SharedSeat): void {
    this.#give(to, from.pad);
    from.dropPad();
  }

  /** Notes that a seat is being played with no pad. */
  use(seat: SharedSeat): void {
    seat.usedAt = this.#now();
  }

  /**
   * Someone has come to the keys of a seat that a pad took. If the run has a player whom nobody has played, there are
   * two people on one and none on the other, so the pad moves over. Returns where to.
   */
  makeRoom(seat: SharedSeat): SharedSeat | undefined {
    if (!seat.pad || seat.usedAt !== undefined) return undefined;
    const empty = this.inUse.find((each) => this.isPresent(each) && !this.isTaken(each) && !each.lostPad);
    if (empty) this.#move(seat, empty);
    return empty;
  }

  /** Brings a seat's player into the run, or back to it. Returns false if the run cannot take them. */
  admit(seat: SharedSeat): boolean {
    const run = this.#run;
    if (this.isPresent(seat)) return true;
    if (!run.playing || !(this.isInRun(seat) || run.engine.definition.takesNewcomers)) return false;
    run.send(eventBy(seat.index, ["join", "", ""]));
    return (this.#present[seat.index] = true);
  }

  /** A seat's pad has gone. Its player leaves, unless they have keys. */
  unplug(seat: SharedSeat): void {
    seat.lostPad = seat.pad;
    seat.dropPad();
    if (!this.#seats.hasKeys(seat)) this.#dismiss(seat);
  }

  /** Takes a seat's player out of the run, and out of the next unless they come back. */
  dropOut(seat: SharedSeat): void {
    seat.usedAt = seat.lostPad = undefined;
    seat.dropPad();
    this.asked = Math.max(this.#range.min, Math.min(this.asked, seat.index));
    this.#dismiss(seat);
  }

  #dismiss(seat: SharedSeat): void {
    if (!this.isPresent(seat)) return;
    this.#run.send(eventBy(seat.index, ["leave"]));
    this.#present[seat.index] = false;
  }

  /** Forgets who sits in the seats from an index on, and that anyone is at the keys. */
  clear(from: number): void {
    for (const seat of this.#seats.all) {
      seat.usedAt = seat.lostPad = undefined;
      if (seat.index >= from) seat.dropPad();
    }
  }

  /** Before a run, moves the last pads into seats whose players have gone. Returns the seats that they moved to. */
  closeGaps(): SharedSeat[] {
    const { all } = this.#seats;
    return all.filter((gap) => {
      const last = all[this.count - 1];
      const moves = !gap.pad && !this.#seats.hasKeys(gap) && last.index > gap.index && last.index >= this.asked;
      if (!moves || !last.pad || last.usedAt !== undefined) return false;
      this.#move(last, gap);
      return true;
    });
  }
}
