/**
 * What a field is to a search.
 * - still: it has never changed.
 * - clock: it changes whatever the player does.
 * - place: it says where the player is.
 * - busy: it changes too often, or changes back too soon, to be a step toward anything.
 * - progress: it changes now and then, such as a key or a floor.
 * - vital: the game is lost when it runs out.
 * - setback: it changes when the player is sent back.
 */
export type Role = "still" | "clock" | "place" | "busy" | "progress" | "vital" | "setback";

/** A value of the state, the size of a collection, or how many of its items have some value. */
export type Sort = "value" | "size" | "tally";

const MOST_VALUES = 64;
/** A change that is undone within this many looks is a flicker. */
const FLICKER_LOOKS = 4;

/** One path in the state, such as `state.hero.x` or `Coin[].y`, and how it has behaved. A list's items share theirs. */
export class Field {
  readonly id: number;
  readonly path: string;
  readonly key: unknown;
  readonly parent: Field | undefined;
  readonly sort: Sort;
  readonly children = new Map<unknown, Field>();
  /** Its children in the order of the last object's keys, which spares looking each up. */
  readonly order: Field[] = [];
  /** Its size and its tallies, apart from the children so that no key of a game's can clash with them. */
  readonly measures = new Map<unknown, Field>();

  /** The look in which `sum` and `count` were gathered. */
  lookedAt = 0;
  sum = 0;
  count = 0;
  /** How many values were under it in that look. */
  load = 0;
  /** The sum of its values at the last look, or for words, their hash. */
  value = 0;
  /** How many values it had then. */
  items = 0;
  /** Its value when it was first seen. */
  first: number | undefined;
  /** What it first changed to from that. */
  second: number | undefined;
  /** Its value before its last change, and the look at which that was. */
  was = 0;
  changedAt = 0;

  /** Whether it has ever had several values at once. */
  isPlural = false;
  /** Whether it has held anything but numbers, so that more and less mean nothing. */
  isWords = false;
  isFlag = false;
  /** Whether it has held a sentence, which tells of the game and is no part of it. */
  isProse = false;
  /** Too much to read at every look. */
  isLarge = false;
  /** A list that grows with every move, such as a history, whose items are not read. */
  isLog = false;
  /** It repeats what another field holds. */
  isCopy = false;
  /** It is a key that its object began without, such as an item in a bag. Until it is there, it counts as 0. */
  isLate = false;
  /** It is a scene object's, so in the scene's pixels. */
  isInScene = false;
  /** It is a list or a kind with one item for each player, which each get fields of their own. The first look at it decides. */
  isPerPlayer: boolean | undefined;

  low = Infinity;
  high = -Infinity;
  /** For a size: how many thorough looks have found it at its highest. */
  peaks = 0;
  /** Its first few values. */
  readonly values = new Set<number>();
  readonly words = new Set<string>();
  /** How many looks had seen something change when it first did. */
  bornAt = 0;
  changes = 0;
  ups = 0;
  downs = 0;
  /** Changes that came straight after another. */
  streaks = 0;
  flickers = 0;
  /** Changes in a scene where the player has a point for a place. */
  besidePoint = 0;
  /** Changes by exactly one, and changes to about the time that it then was. */
  counts = 0;
  stamps = 0;
  /** Of the trials that it has been in: in how many it changed with no input, and in how many input made it differ. */
  trials = 0;
  drifts = 0;
  sways = 0;
  /** Lost games in whose last move it fell to nothing. */
  ranOut = 0;
  /** Changes with which the player jumped to another place, and for each value that it left, from where. */
  jumps = 0;
  readonly leftFrom = new Map<number, Set<number>>();

  role: Role = "still";
  /** It tells one level from another, whose places are then other places. */
  isLevel = false;
  /** Whether two states that differ in it are different positions of a puzzle. */
  inLayout = true;

  constructor(id: number, path: string, key: unknown, parent: Field | undefined, sort: Sort) {
    this.id = id;
    this.path = path;
    this.key = key;
    this.parent = parent;
    this.sort = sort;
  }

  /** The index of the player, if it is part of what one has. */
  get owner(): number | undefined {
    return this.parent?.isPerPlayer && typeof this.key === "number" ? this.key : this.parent?.owner;
  }

  /** Whether it goes, all but always, only up or only down. */
  get isOneWay(): boolean {
    return !this.isWords && Math.min(this.ups, this.downs) * 10 < Math.max(this.ups, this.downs);
  }

  /** Its value, signed so that it rises the way that it mostly goes. */
  get advance(): number {
    return Math.sign(this.ups - this.downs) * this.value;
  }

  /** Whether it has only ever risen, and so far that no one value of it is likely to matter. */
  get isCounter(): boolean {
    return this.downs === 0 && !this.isWords && !this.isPlural && this.values.size > 24;
  }

  noteValue(value: number): void {
    if (value < this.low) this.low = value;
    if (value > this.high) [this.high, this.peaks] = [value, 0];
    if (this.values.size < MOST_VALUES) this.values.add(value);
  }

  /** Notes that one move took it from `value` to `next`. Looks before `since` were of another attempt. */
  noteChange(next: number, look: number, since: number, timed: boolean): void {
    this.changes++;
    if (Math.abs(next - this.value) === 1) this.counts++;
    if (next > this.value) this.ups++;
    else this.downs++;
    if (this.changedAt > since) {
      if (timed && this.changedAt === look - 1) this.streaks++;
      if (next === this.was && look - this.changedAt <= FLICKER_LOOKS) this.flickers++;
    }
  }
}
