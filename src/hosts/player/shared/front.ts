import type { Device } from "../../../core/keys.js";
import { Front } from "../front.js";
import type { Abilities } from "../pages.js";
import { Seat } from "../seat.js";
import { SharedPages } from "./pages.js";
import type { SharedSeat } from "./seats.js";
import type { SharedSession } from "./session.js";

/** How far each of a pad's buttons is pushed, in hundredths. One that is up is left out. */
export type Pushes = ReadonlyMap<string, number>;

/** A pad with no seat heeds only a firm push, or a worn stick would join the game from under a cushion. */
const FIRM = 70;

const namesOf = (seats: SharedSeat[]): string => {
  const numbers = seats.map(({ index }) => index + 1);
  return seats.length > 1 ? `Players ${numbers.slice(0, -1).join(", ")} and ${numbers.at(-1)}` : seats[0].name;
};

/** The front of a game that several share. It finds whose each press is, and lets people in by one. */
export class SharedFront extends Front {
  declare readonly session: SharedSession;
  declare readonly pages: SharedPages;
  #can: Abilities;
  #pads: ReadonlyMap<string, Pushes> = new Map();
  /** Where the presses of a pad with no seat go, so that it can still work the menu. */
  #nowhere = new Seat({}, () => {});

  constructor(session: SharedSession, can: Abilities = {}) {
    super(session, can, SharedPages);
    this.#can = can;
    session.run.news.on((news) => {
      if (news !== "began") return;
      const { movedUp } = session;
      this.#tell(
        movedUp.length > 0 ? `The last pad is now ${movedUp.map(({ name }) => name).join(", and the next ")}.` : "",
      );
    });
  }

  /** Gives some news, and says who still has nothing to play with. */
  #tell(news: string): void {
    const { usher, notices, definition, run } = this.session;
    const stranded = run.playing ? usher.stranded : [];
    const remedy = this.#can.lacksPads
      ? `no keys. ${definition.page.menu ? "Ctrl-K chooses some" : "Play with --web and a pad"}.`
      : "no pad. Press a button on one to join.";
    const wanted = stranded.length > 0 ? `${namesOf(stranded)} ${stranded.length > 1 ? "have" : "has"} ${remedy}` : "";
    if (news || wanted) notices.send(`${news} ${wanted}`.trim());
  }

  /** Brings a seat's player into this run if that can be done, and otherwise keeps them for the next. */
  #welcome(seat: SharedSeat, how: string): void {
    const { session } = this;
    const { usher } = session;
    const isBack = usher.isInRun(seat) && !usher.isPresent(seat);
    if (!usher.admit(seat) && session.isUnplayed && !this.menu.page) session.start();
    const plays = usher.isPresent(seat) && session.run.playing;
    this.#tell(`${seat.name} ${!plays ? "is in the next game" : isBack ? "is back" : "has joined"}, ${how}.`);
  }

  /** Whether a press now would be one in the game. */
  get #isInPlay(): boolean {
    return this.speed > 0 && (this.showing === "playing" || this.showing === "waiting");
  }

  /** A seat's keys have been pressed in play. Returns false if that press was only to join. */
  #playsByKeys(seat: SharedSeat): boolean {
    const { usher } = this.session;
    const isPresent = usher.isPresent(seat);
    usher.use(seat);
    if (!isPresent) this.#welcome(seat, `on ${seat.keyLabels.join(" ")}`);
    return isPresent;
  }

  override press(key: string, device: Device, actions?: string[]): void {
    const { seats, usher } = this.session;
    const owner = actions ? seats.all[0] : seats.withKey(key);
    seats.note(device);
    if (owner && this.#isInPlay) {
      const moved = usher.makeRoom(owner);
      if (moved) this.#tell(`${owner.name} has the ${actions ? "screen" : "keys"}, so the pad is now ${moved.name}.`);
      if (!this.#playsByKeys(owner)) return;
    }
    const seat = owner ?? seats.all[0];
    const before = seat.device;
    super.press(key, device, actions, seat);
    // Anyone may have pressed a key that is no one's.
    if (!owner) seat.device = before;
  }

  override click(button: string, device: Device, id?: string): void {
    const { seats } = this.session;
    const { pointing } = seats;
    const owner = seats.withKey(button);
    const before = pointing.device;
    seats.note(device);
    // A click that presses nothing may only be to give the page the focus.
    if (owner && this.#isInPlay && !this.#playsByKeys(owner)) return;
    super.click(button, device, id, owner ?? pointing);
    if (!owner && pointing.pad) pointing.device = before;
  }

  /** Takes how every pad that is plugged in stands now, by a name for each. */
  readPads(pads: ReadonlyMap<string, Pushes>): void {
    const { seats, usher } = this.session;
    const before = this.#pads;
    const heeded = new Map<string, Pushes>();
    for (const seat of seats.all) {
      if (!seat.pad || pads.has(seat.pad)) continue;
      usher.unplug(seat);
      const meanwhile = seats.keysOf(seat) ? `, or use ${seats.keysOf(seat)}` : "";
      this.#tell(`${seat.name}'s pad is unplugged. Press a button on one to come back${meanwhile}.`);
      if (this.pages.showsPlayers) this.menu.refresh();
    }
    for (const [pad, pushes] of pads) {
      const was = before.get(pad) ?? new Map<string, number>();
      const now = seats.withPad(pad) ? pushes : new Map([...pushes].filter(([key, by]) => by >= FIRM || was.has(key)));
      // A stick that is pushed to a corner joins by two buttons at once.
      let joined = false;
      heeded.set(pad, now);
      for (const key of new Set([...was.keys(), ...now.keys()])) {
        const [from, to] = [was.get(key) ?? 0, now.get(key) ?? 0];
        if (from === 0 && !joined) joined = this.#pressOnPad(pad, key);
        if (to === 0) seats.withPad(pad)?.release(key);
        else if (to !== (from || 100)) seats.withPad(pad)?.push(key, to);
      }
    }
    this.#pads = heeded;
  }

  /** Returns true if the press was only to join. */
  #pressOnPad(pad: string, key: string): boolean {
    const { seats, usher, notices } = this.session;
    const known = seats.withPad(pad);
    const mayJoin = this.#isInPlay || this.showing === "ended" || this.pages.showsPlayers;
    const seat = known ?? (mayJoin ? usher.seatPad(pad) : undefined);
    const opensMenu = /^Pad(Start|Select)$/.test(key);
    seats.note("pad");
    if (seat && (!known || (this.#isInPlay && !usher.isPresent(seat) && !opensMenu))) {
      this.#welcome(seat, "on a pad");
      if (this.pages.showsPlayers) this.menu.refresh();
      return true;
    }
    if (!seat && this.#isInPlay && !opensMenu) notices.send(`All ${seats.all.length} players have a pad already.`);
    else super.press(key, "pad", undefined, seat && (usher.isPresent(seat) || !this.#isInPlay) ? seat : this.#nowhere);
    return false;
  }
}
