import type { Random } from "../../core/random.js";
import type { Job } from "../slices.js";
import { mix } from "./choosing.js";
import type { Field } from "./field.js";
import type { Pilot } from "./pilot.js";
import type { Cast } from "./players/cast.js";
import type { Senses } from "./senses.js";
import { E } from "./tune.js";
import type { Moment, Walker } from "./walker.js";

interface Line {
  moment: Moment;
  room: number;
}

/** How many lines of play are kept at first. Each time that all of them are lost, it begins again with twice as many. */
const WIDTH = 6;
const TRIES_A_LINE = 24;
const MOST_MOVES = 16;

/**
 * For a game that is lost as its board fills up. It keeps the few lines of play that have left most room after the same
 * number of changes to the board, which is a beam search.
 */
export class Beam {
  #walker: Walker;
  #senses: Senses;
  #pilot: Pilot;
  #cast: Cast;
  #random: Random;
  #width = E("BW", WIDTH) / 2;
  #lines: Line[] = [];
  /** What has been found one change further on, by what is on the board, and in how many tries. */
  #next = new Map<number, Line>();
  #tries = 0;
  #weights = new Map<Field, number>();

  constructor(walker: Walker, senses: Senses, pilot: Pilot, cast: Cast, random: Random) {
    this.#walker = walker;
    this.#senses = senses;
    this.#pilot = pilot;
    this.#cast = cast;
    this.#random = random;
  }

  /** The counts of what is on a board that play drives one way, such as its empty rows. */
  get #drifting(): Field[] {
    return this.#senses.progress.filter(
      ({ sort, isOneWay, changes, high, low }) => sort === "tally" && isOneWay && changes > 60 && high - low >= 8,
    );
  }

  /** How much of the effort it deserves: none unless the game is of its sort, and less each time that it has lost. */
  get share(): number {
    const suits = this.#senses.losses > 0 && (this.#weights.size > 0 || this.#drifting.length > 0);
    return suits ? (E("BE", 12) * WIDTH) / Math.max(WIDTH, this.#width) : 0;
  }

  /** A hash of the counts of all that is on the board. */
  get #board(): number {
    let hash = 0;
    for (const parent of new Set([...this.#weights.keys()].map((field) => field.parent as Field)))
      for (const { id, value } of parent.measures.values()) if (value !== 0) hash = (hash + mix(id, value)) | 0;
    return hash;
  }

  #advance(): void {
    const found = this.#random.shuffle([...this.#next.values()]).sort((a, b) => b.room - a.room);
    this.#next.clear();
    this.#tries = 0;
    if (E("CL", 0)) console.log(this.#walker.effort | 0, found.length, found.slice(0, 6).map((f) => f.room.toFixed(0)).join(), (this.#walker.engine.game.state as { lines: number }).lines, [...this.#weights].map(([f, w]) => `${f.key}:${w | 0}`).join());
    if (found.length === 0) this.#width *= 2;
    this.#lines = found.length > 0 ? found.slice(0, this.#width) : [{ moment: this.#walker.root, room: 0 }];
    // Room is whatever careless play uses up.
    for (const field of found.length > 0 ? [] : this.#drifting)
      this.#weights.set(field, (field.downs - field.ups) / (field.high - field.low));
  }

  *attempt(): Job {
    const [walker, senses] = [this.#walker, this.#senses];
    if (this.#lines.length === 0 || this.#tries >= E("BT", TRIES_A_LINE) * this.#width) this.#advance();
    const { effort } = walker;
    yield* this.#pilot.arrive(this.#lines[this.#tries++ % this.#lines.length].moment);
    if (!walker.playing) return;
    const [before, { here }] = [this.#board, senses];
    const style = this.#cast.invent(this);
    let moves = 0;
    for (const move of style.start()) {
      yield* this.#pilot.glide(move);
      if (!walker.playing || this.#board !== before || ++moves >= MOST_MOVES) break;
    }
    const board = this.#board;
    const isNew = walker.playing && board !== before && !this.#next.has(board);
    let room = 0;
    for (const [{ value }, weight] of this.#weights) room += value * weight;
    if (isNew) this.#next.set(board, { moment: walker.at, room });
    this.#cast.judge(here, this, style, Number(isNew), walker.effort - effort);
  }
}
