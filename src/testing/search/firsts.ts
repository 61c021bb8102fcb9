import type { Observer } from "../../core/engine.js";
import type { Output } from "../../core/game.js";
import type { Random } from "../../core/random.js";
import type { Handler } from "../../core/rules.js";
import type { Meter } from "../../instrument/meter.js";
import { type Cell, wearOf } from "./cell.js";
import { bestOf, bucketOf, recent } from "./choosing.js";
import type { Field } from "./field.js";
import type { Mark } from "./ladders.js";

/** The first moments at which one thing, such as a field or a comparison, had each of its values. */
interface Trail {
  seen: Set<unknown>;
  cells: Cell[];
  /** Its exact extremes, so that slow progress counts even within one bucket. */
  low: number;
  high: number;
  lowest: Cell | undefined;
  highest: Cell | undefined;
  /** How often it has been chosen since it last showed something new. */
  stale: number;
}

const MOST_VALUES = 512;
const MOST_COUNTED = 24;

/**
 * Remembers everything that has been seen for the first time: values, messages, branches of the code, and comparisons
 * nearer to the other answer. A choice is of a thing first and a value second, so that a clock with a thousand values
 * gets no more attention than a lock with ten.
 */
export class Firsts {
  /** Whether the last look ran code that had never run, or sent a message that had never been sent. */
  newCode = false;
  /** What the last look's code counted or measured, where that was a small number. */
  readonly gauges: Mark[] = [];
  /** How often each branch has been taken. */
  readonly taken: Float64Array;
  #random: Random;
  #now: () => Cell;
  #meter: Meter | undefined;
  #trails = new Map<unknown, Trail>();
  #offered: Trail[] = [];
  #found = false;
  #handlers: Set<Handler>;
  #heard = new Set<string | readonly Handler[]>();
  #sent = new Set<string | readonly Handler[]>();
  /** For each branch, which numbers of times in one move it has been taken, as bits. */
  #counts: Int32Array;
  /** The least margin that each comparison has had, on each side. */
  #margins: Float64Array;
  /** The moment of that, for the comparisons that have only ever had one answer. */
  #nearest = new Map<number, { comparison: number; cell: Cell; tries: number }>();
  /** The margins that the last look read. */
  #latest: Float64Array;

  /** `now` is asked for the present moment when something is new. It adds each handler that runs to `handlers`. */
  constructor(random: Random, meter: Meter | undefined, handlers: Set<Handler>, now: () => Cell) {
    this.#handlers = handlers;
    this.#random = random;
    this.#meter = meter;
    this.#now = now;
    this.taken = new Float64Array(meter?.hits.length ?? 0);
    this.#counts = new Int32Array(this.taken.length);
    this.#margins = new Float64Array(meter?.margins.length ?? 0).fill(Infinity);
    this.#latest = this.#margins.slice();
  }

  #trail(key: unknown): Trail {
    let trail = this.#trails.get(key);
    if (trail) return trail;
    trail = {
      seen: new Set(),
      cells: [],
      low: Infinity,
      high: -Infinity,
      lowest: undefined,
      highest: undefined,
      stale: 0,
    };
    this.#trails.set(key, trail);
    this.#offered.push(trail);
    return trail;
  }

  /** Notes a value of something. Returns whether it is new. */
  note(key: unknown, value: unknown): boolean {
    const trail = this.#trail(key);
    if (trail.seen.has(value) || trail.seen.size >= MOST_VALUES) return false;
    trail.seen.add(value);
    trail.cells.push(this.#now());
    trail.stale = 0;
    return (this.#found = true);
  }

  #noteField(field: Field): void {
    const { value, role, isWords, isPlural, isOneWay } = field;
    if (role === "clock" || ((isWords || !isOneWay) && isPlural && role === "busy" && field.sort === "value")) return;
    this.note(field, isWords ? value : bucketOf(value));
    if (isWords || (role === "busy" && isOneWay)) return;
    const trail = this.#trail(field);
    if (value > trail.high) [trail.high, trail.highest] = [value, this.#now()];
    if (value < trail.low) [trail.low, trail.lowest] = [value, this.#now()];
  }

  /** Hears the bus. What is sent counts at the next look. */
  readonly observer: Observer = (name, sender, _, handlers) => {
    if (handlers.length > 0 && !this.#heard.has(handlers)) this.#sent.add(handlers);
    if (sender === "game" && !this.#heard.has(name)) this.#sent.add(name);
  };

  #readBus(counts: boolean): void {
    for (const sent of this.#sent) {
      if (typeof sent !== "string") for (const handler of sent) this.#handlers.add(handler);
      if (counts && this.#heard.size < MOST_VALUES) {
        this.#heard.add(sent);
        this.newCode = this.note("bus", sent) || this.newCode;
      }
    }
    this.#sent.clear();
  }

  /** Takes in a look. `exact` is true after a move of a fixed length, when how often code ran means something. */
  look(changed: readonly Field[], outputs: readonly Output[], exact: boolean): boolean {
    this.#found = this.newCode = false;
    this.gauges.length = 0;
    for (const field of changed) this.#noteField(field);
    for (const { text } of outputs) if (text) this.note("words", text.slice(0, 24).replace(/\d+/g, ""));
    if (this.#sent.size > 0) this.#readBus(true);
    if (this.#meter) {
      this.#readHits(this.#meter.hits, exact);
      this.#readMargins(this.#meter.margins, exact);
    }
    return this.#found;
  }

  /** Counts what has run, and takes it for nothing to go on from. The comparisons of an `ending` are still worth closing in on. */
  discard(isEnding = false): void {
    if (this.#sent.size > 0) this.#readBus(false);
    if (!this.#meter) return;
    const { hits, margins } = this.#meter;
    for (let i = 0; i < hits.length; i++) this.taken[i] += hits[i];
    hits.fill(0);
    if (isEnding) this.#readMargins(margins, false);
    margins.fill(Infinity);
  }

  #readHits(hits: Int32Array, exact: boolean): void {
    const counts = this.#counts;
    for (let i = 0; i < hits.length; i++) {
      const times = hits[i];
      if (times === 0) continue;
      hits[i] = 0;
      this.taken[i] += times;
      if (counts[i] === 0) {
        counts[i] = 1;
        this.newCode = this.note("branches", i) || true;
      }
      if (!exact || times > MOST_COUNTED) continue;
      counts[i] |= 1 << times;
      // Only a count that has had three values is worth going by.
      const others = counts[i] & (counts[i] - 1);
      const third = others & (others - 1);
      if (third & (third - 1)) this.gauges.push([-1 - i, times]);
    }
  }

  #readMargins(margins: Float64Array, exact: boolean): void {
    const least = this.#margins;
    this.#latest.set(margins);
    for (let i = 0; i < margins.length; i++) {
      const margin = margins[i];
      if (margin === Infinity) continue;
      margins[i] = Infinity;
      if (least[i ^ 1] < Infinity) {
        if (least[i] === Infinity) {
          least[i] = margin;
          this.#nearest.delete(i ^ 1);
          this.newCode = this.note("answers", i) || true;
        }
        continue;
      }
      if (exact && margin <= MOST_COUNTED && Number.isInteger(margin))
        this.gauges.push([-1 - this.taken.length - i, margin]);
      if (margin >= least[i] * 0.999) continue;
      // The first margin is only where it starts from.
      if (least[i] < Infinity) {
        this.#nearest.set(i, { comparison: i, cell: this.#now(), tries: 0 });
        this.#found = true;
      }
      least[i] = margin;
    }
  }

  /** A moment at which a comparison came nearest to an answer that it has never had. */
  chooseNearest(): { comparison: number; cell: Cell } | undefined {
    if (this.#nearest.size === 0) return undefined;
    const all = [...this.#nearest.values()];
    const chosen = bestOf(
      3,
      () => this.#random.pick(all),
      ({ tries }) => tries,
    );
    chosen.tries++;
    return chosen;
  }

  /** How near a comparison came to its other answer in the last move. */
  marginOf(comparison: number): number {
    return this.#latest[comparison];
  }

  /** The first moment at which a field had its highest value. */
  highestOf(field: Field): Cell | undefined {
    return this.#trails.get(field)?.highest;
  }

  /** A thing that has lately shown something new, and there an extreme, or the least tried. */
  choose(): Cell | undefined {
    const random = this.#random;
    if (this.#offered.length === 0) return undefined;
    const trail = bestOf(
      3,
      () => random.pick(this.#offered),
      ({ stale }) => stale,
    );
    const { cells, highest, lowest } = trail;
    const draw = (): Cell => random.pick([highest, lowest, undefined, undefined]) ?? recent(random, cells);
    trail.stale++;
    return bestOf(2, draw, wearOf);
  }
}
