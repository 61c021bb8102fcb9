import type { Random } from "../../core/random.js";
import type { Job } from "../slices.js";
import type { Archive } from "./archive.js";
import type { Atlas } from "./atlas.js";
import type { Cell } from "./cell.js";
import { mix } from "./choosing.js";
import { handOver, type Move } from "./moves.js";
import type { Cast } from "./players/cast.js";
import type { Style } from "./players/player.js";
import type { Senses } from "./senses.js";
import type { Setting } from "./setting.js";
import type { Variation } from "./variations.js";
import type { Moment, Walker } from "./walker.js";

/** How many moves an attempt goes on for after the last new thing. Most give up soon, and a few wait long. */
const PATIENCE = [2, 3, 4, 4, 6, 6, 8, 8, 12, 16, 24, 48];
const MOST_MOVES = 400;
const LONG_EFFORT = 6000;
/** A path that is longer than an hour of play would be too slow to check and shorten. */
const LONGEST_TICKS = 216_000;

/** What an attempt is for, beyond finding something new. */
interface Aim {
  /** A style for the purpose, once the run is there. */
  style?(inherited: Style | undefined): Style | undefined;
  /** Which kind of thing to visit, if it runs an errand. */
  turn?(): number;
  /** Asked after each move. */
  isNew?(): boolean;
  /** Of several players: which to lead, and true for the rest to stand still. */
  leader?: number;
  isAlone?: boolean;
}

/** Plays attempts, and files all that they reach. */
export class Pilot {
  #walker: Walker;
  #senses: Senses;
  #archive: Archive;
  #cast: Cast;
  #random: Random;
  #check: Setting["check"];
  #spares: Setting["spares"];
  /** For each step from each place: where it leads, and how often it has. */
  #steps = new Map<number, { to: number; times: number }>();

  constructor(walker: Walker, senses: Senses, archive: Archive, cast: Cast, { random, check, spares }: Setting) {
    this.#walker = walker;
    this.#senses = senses;
    this.#archive = archive;
    this.#cast = cast;
    this.#random = random;
    this.#check = check;
    this.#spares = spares;
  }

  get #goesOn(): boolean {
    const { playing, at, root } = this.#walker;
    return playing && at.tick < root.tick + LONGEST_TICKS;
  }

  /** Plays a move, or with none stays where the run has been put, and files that. */
  *step(move: Move | undefined, exact = false): Job {
    const [walker, senses, archive] = [this.#walker, this.#senses, this.#archive];
    // What undo does to a counter would hide that it only counts.
    const moved = move !== undefined && !senses.here.takeBacks.includes(move[0].hold?.[0] as string);
    if (move) yield* walker.play(move);
    if (senses.lookIsSlow) yield* senses.lookSlowly(moved);
    else senses.look(moved);
    if (this.#spares && senses.changed.some(({ path, value, was }) => value < was && this.#spares?.includes(path)))
      walker.stumble();
    archive.file(moved, exact);
    if (archive.news.size > 0 && walker.isWorthKeeping(1)) yield* walker.keep(1);
    const checks = this.#check(archive.isNotable);
    if (checks) yield* checks;
  }

  /** Plays a move or goes to a moment, and looks for faults, but files nothing. */
  *glide(way: Move | Moment): Job {
    yield* "tick" in way ? this.#walker.goTo(way) : this.#walker.play(way);
    yield* this.#senses.lookSlowly(false);
    yield* this.#check(false) ?? [];
  }

  *arrive(moment: Moment): Job {
    this.#archive.style = undefined;
    yield* this.#walker.goTo(moment);
    yield* this.step(undefined);
    for (const atlas of [this.#archive.stages, this.#archive.places]) atlas.begin();
  }

  *vary(variation: Variation | undefined): Job {
    if (variation) yield* this.arrive(variation.from);
    for (const move of variation?.moves ?? []) if (this.#goesOn && move.length > 0) yield* this.step(move);
  }

  /** Goes on as another player. */
  *lead(leader: number): Job {
    if (leader === this.#walker.leader) return;
    yield* this.#walker.play(handOver(leader));
    yield* this.step(undefined);
  }

  /** Plays on from a cell for as long as that finds what is new to `part` of the archive, or new to all of it. */
  *playFrom(cell: Cell | undefined, part: unknown, aim: Aim = {}): Job {
    const { style: suited, turn, isNew } = aim;
    const [walker, senses, archive, random] = [this.#walker, this.#senses, this.#archive, this.#random];
    if (cell) cell.tries++;
    yield* this.arrive(cell?.moment ?? walker.root);
    if (!this.#goesOn) return;
    const company = walker.engine.data.players && this.#cast.company;
    // A style that is suited to a place is suited to the player who is there.
    if (company) yield* this.lead(aim.leader ?? (suited ? walker.leader : company.leaderAfter(walker.leader)));
    const { here } = senses;
    const [{ effort }, { finds }] = [walker, archive];
    const inherited =
      cell?.style && !cell.style.isErrand && random.chance(0.5 / Math.sqrt(cell.tries)) ? cell.style : undefined;
    const style = (archive.style = suited?.(inherited) ?? inherited ?? this.#cast.invent(part, turn));
    const player = company && !aim.isAlone ? company.along(style.start(), walker.leader) : style.start();
    const patience = random.pick(PATIENCE) + (suited ? 6 : 0);
    const bearsHurt = random.chance(0.3) || here.isTurnBased;
    for (let left = patience, moves = 0; moves < MOST_MOVES && this.#goesOn; left--, moves++) {
      // An attempt lasts at least long enough to be worth its restore.
      const spent = walker.effort - effort;
      // Nor does one that finds only a little at a time keep the others waiting.
      const isLong = spent > (LONG_EFFORT + effort / 100) * Math.sqrt(1 + archive.finds - finds);
      const isOver = !style.isErrand && (left <= 0 || isLong);
      if (spent > walker.restoreEffort && (isOver || (senses.hurt && !bearsHurt))) break;
      const { value: move } = player.next();
      if (!move) break;
      const { place } = senses;
      yield* this.step(move);
      if (suited && senses.place === place) left -= 3;
      if (
        (walker.playing && isNew?.()) ||
        (archive.news.has(part) && (part !== archive.stages || !archive.stages.entered || archive.stages.gained)) ||
        archive.isNotable ||
        archive.places.spread
      )
        left = patience;
    }
    this.#cast.judge(here, part, style, archive.finds - finds, walker.effort - effort + walker.restoreEffort);
  }

  /** Makes moves that have not been made, for as long as they lead to cells of an atlas that have more. */
  *playInOrder(atlas: Atlas, start: Cell): Job {
    const [walker, senses] = [this.#walker, this.#senses];
    // If it turns out to be somewhere else, by what is now known of the game, it is not chosen again.
    const { choices } = start;
    start.choices = [];
    yield* this.arrive(start.moment);
    if (atlas.cell === start) start.choices = choices;
    const { area } = atlas;
    const paidAt = walker.effort + walker.restoreEffort;
    for (let moves = 0; moves < MOST_MOVES && this.#goesOn && atlas.cell; moves++) {
      const { cell } = atlas;
      const { length } = (cell.choices ??= senses.here.isTurnBased ? this.#cast.choices() : []);
      // Where a restore is slow, it walks on to look for more.
      if (length === 0 || (cell.tried >= length && walker.effort + 50 > paidAt)) return;
      // Each cell has an order of its own, by a stride that is prime.
      const next = cell.tried < length ? cell.tried++ : this.#random.int(0, length - 1);
      const index = ((senses.place >>> 8) + (senses.reader.layout >>> 8) + next * 7919) % length;
      const move = cell.choices.at(index) as Move;
      if (atlas === this.#archive.layouts && move[0].by === undefined && senses.here.steers(move[0].hold?.[0]))
        yield* this.#walk(move, index, atlas);
      else yield* this.step(move, true);
      if (atlas.area !== area && !atlas.climbed && walker.effort > paidAt && !this.#random.chance(0.3)) return;
    }
  }

  /** A step that has always led to one place, where the player has stood in this position too, is seldom worth taking. */
  *#walk(move: Move, index: number, atlas: Atlas): Job {
    const senses = this.#senses;
    const { place, level } = senses;
    const key = mix(mix(level, place), index);
    const known = this.#steps.get(key);
    if (known && known.times > 3 && atlas.area?.cells.has(known.to) && !this.#random.chance(0.02)) return;
    yield* this.step(move, true);
    if (!known) this.#steps.set(key, { to: senses.place, times: 1 });
    else if (known.to === senses.place) known.times++;
    // It had only ever been blocked, or else it leads to several places and is always worth taking.
    else if (senses.place !== place)
      this.#steps.set(key, { to: senses.place, times: known.to === place ? 1 : -Infinity });
  }
}
