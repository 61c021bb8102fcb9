import type { Engine } from "../../core/engine.js";
import type { Point } from "../../core/geometry.js";
import { type Job, ownWork } from "../slices.js";
import { bucketOf, mix } from "./choosing.js";
import type { Field } from "./field.js";
import { Habits } from "./habits.js";
import { progressOf } from "./hints.js";
import { Reader } from "./reader.js";
import { assignRole } from "./roles.js";
import { SLOW, type Walker } from "./walker.js";

/** Places are also grouped in blocks of this many each way, so that a wide field is crossed before it is combed. */
const BLOCK = 4;
/** A move of more cells than this for each few ticks is a jump to another place. */
const JUMP = 5;
const MOST_LIVES = 10;

/** A hash of the places of the things that a size counts, if they stay where they are. */
function whereAll({ parent }: Field): number {
  const { children } = parent?.children.get("[") ?? (parent as Field);
  const [x, y] = [children.get("x"), children.get("y")];
  return x && y && x.changes + y.changes === 0 ? mix(x.value, y.value) : 0;
}

/** What a search makes of a game: which fields matter, and where the run is by those. It learns as it looks. */
export class Senses {
  readonly reader: Reader;
  readonly habits = new Map<string, Habits>();
  /** Those of the top scene and of the player who leads, at the last look. */
  here = new Habits();
  /** The fields that the last move changed. */
  readonly changed: Field[] = [];
  /** The fields with each role that the search goes by. */
  progress: Field[] = [];
  #vitals: Field[] = [];
  #levels: Field[] = [];
  /** Hashes of the scenes on the stack, of those with the level, and of the player's cell and block. */
  scene = 0;
  level = 0;
  place = 0;
  block = 0;
  /** A hash of the other players' cells, which is 0 if there are none. */
  othersPlaces = 0;
  /** The player's place, or its first two numbers. */
  point: Point = { x: 0, y: 0 };
  /** False while the player is nowhere, as between a death and the next life. */
  isPlaced = true;
  /** Whether the last move sent the player somewhere else, or cost something vital. */
  jumped = false;
  hurt = false;
  /** How many moves have lost the game. */
  losses = 0;
  #walker: Walker;
  #engine: Engine;
  #sceneIds = new Map<string, number>();
  /** How many moves have changed something other than a clock. */
  #moves = 0;
  /** How many have sent the player elsewhere unhurt. */
  #jumps = 0;
  #reviewAt = 8;
  /** The look with which the attempt in hand began. */
  #since = 0;
  #thoroughAt = 0;

  constructor(walker: Walker) {
    this.#walker = walker;
    this.#engine = walker.engine;
    this.reader = new Reader(walker.engine);
  }

  /** Whether the last move changed a field that is taken for progress, though no trial has yet included it. */
  get isPuzzled(): boolean {
    return this.changed.some(({ role, trials, changes }) => role === "progress" && trials < 2 && changes > 8);
  }

  /** How many scenes are on the stack. */
  get height(): number {
    return this.#engine.stages.length;
  }

  /** How well the player stands, by all that is vital. Each counts 1 at the start. */
  get health(): number {
    let health = 0;
    for (const { value, first = 1 } of this.#vitals) health += value / first;
    return health;
  }

  /** The paths of the vital fields that are few enough to be lives, and of which some have been lost. */
  get spent(): string[] {
    return this.#vitals.flatMap(({ path, value, first = 0 }) => (value < first && first <= MOST_LIVES ? path : []));
  }

  /** How far a field of progress has come, coarsely. */
  stepOf(field: Field): number {
    const { value, first = 0, isWords, flickers, changes } = field;
    if (value === first) return 0;
    if (field.isCounter) return (33 - Math.clz32(Math.min(2e9, Math.abs(value - first)))) >> 1;
    if (!isWords) return bucketOf(value - first);
    // A thing that can be put down anywhere is where it began, where it first went from there, or elsewhere.
    if (flickers * 8 > changes && field.values.size > 3) return value === field.second ? 1 : 2;
    return value | 0 || 1;
  }

  /** A hash of all the progress. */
  get stage(): number {
    let hash = this.scene;
    // What follows from a player's going or coming is worth following up by itself.
    const { players } = this.#engine.data;
    if (players) hash = mix(hash, 2 * players.length + Number(players.every(({ present }) => present)));
    for (const field of this.progress) {
      const step = this.stepOf(field);
      if (step !== 0) hash = (hash + mix(field.id, field.isWords ? step : step * 4)) | 0;
      // Of the last few things to collect, it matters which are left.
      if (step < 0 && field.sort === "size" && field.value <= 4) hash = (hash + whereAll(field)) | 0;
    }
    return hash;
  }

  /** What is large is looked at for a twentieth of the effort. */
  get #isThoroughDue(): boolean {
    return this.#walker.effort >= this.#thoroughAt;
  }

  /** Whether the next look must be `lookSlowly`. */
  get lookIsSlow(): boolean {
    return this.#isThoroughDue && 0.04 * this.#walker.size.values > SLOW;
  }

  /** A look that may take long. */
  *lookSlowly(learns: boolean): Job {
    const measure = progressOf(this.#engine);
    if (this.lookIsSlow) yield* ownWork(() => this.#look(learns, true, measure));
    else this.look(learns);
  }

  /** Looks at the state. After a move it `learns` from what changed, and after a jump in time it must not. */
  look(learns: boolean): void {
    this.#look(learns, this.#isThoroughDue && !this.lookIsSlow, progressOf(this.#engine));
  }

  #look(learns: boolean, whole: boolean, measure: number | undefined): void {
    const { reader } = this;
    const walker = this.#walker;
    reader.look(whole, measure);
    walker.effort += 2 + 0.04 * reader.read + 0.01 * reader.quick.length;
    if (whole) {
      walker.size = reader.size;
      this.#thoroughAt = walker.effort + 1000 + 0.8 * reader.size.values;
    }
    if (!learns) this.#since = reader.looks;
    this.#compare(learns);
    const { point, block, scene } = this;
    this.#locate();
    const { here } = this;
    const far = JUMP * here.cell * Math.max(1, (walker.at.tick - (walker.at.before?.tick ?? 0)) / 8);
    this.jumped =
      learns &&
      here.isPoint &&
      this.isPlaced &&
      scene === this.scene &&
      // A fall is quicker than a walk.
      Math.abs(point.x - this.point.x) + Math.abs(point.y - this.point.y) / (here.isTurnBased ? 1 : 2) > far;
    if (learns) this.#learn(block);
    for (const field of whole ? reader.fields : []) {
      if (field.sort !== "size" || field.lookedAt !== reader.looks) continue;
      field.noteValue(field.sum);
      if (field.sum === field.high) field.peaks++;
    }
  }

  #compare(learns: boolean): void {
    const { changed } = this;
    const { looks, quick } = this.reader;
    const timed = !this.here.isTurnBased;
    changed.length = 0;
    for (let i = 0; i < quick.length; i++) {
      const field = quick[i];
      const isThere = field.lookedAt === looks;
      const value = isThere ? field.sum : 0;
      const items = field.sort !== "value" || (field.isLate && !isThere) ? 1 : isThere ? field.count : 0;
      if (value === field.value && items === field.items) continue;
      if (field.count > 1 && (field.sort === "value" || field.parent?.isPlural)) field.isPlural = true;
      if (items > 0) {
        field.first ??= value;
        field.noteValue(value);
      }
      // A sum that changes because there are more or fewer to add up says nothing that their number does not.
      if (learns && items === field.items) {
        if (field.changes === 0) field.bornAt = this.#moves;
        if (field.value === field.first) field.second ??= value;
        field.noteChange(value, looks, this.#since, timed);
        if (value > field.value + 1 && this.#isNow(value)) field.stamps++;
        changed.push(field);
        field.changedAt = looks;
      }
      field.was = field.value;
      field.value = value;
      field.items = items;
    }
  }

  /** Whether a number could be the time of something in the last move, or of something a little after it. */
  #isNow(value: number): boolean {
    const { at } = this.#walker;
    const { timeMs, tickMs, tick } = this.#engine.game;
    const ticks = at.tick - (at.before?.tick ?? 0);
    const since = timeMs - ticks * tickMs;
    return (value >= since && value <= timeMs + 5000) || (tick > 100 && value >= tick - ticks && value <= tick);
  }

  /** Each player has habits, and so places and levels, of their own. */
  #nameOf(scene: string, leader = this.#walker.leader): string {
    return leader === 0 ? scene : `${scene}\0${leader}`;
  }

  #locateOthers(): void {
    const { stage, data } = this.#engine;
    this.othersPlaces = 0;
    for (const { index } of data.players ?? []) {
      const habits = this.habits.get(this.#nameOf(stage.data.name, index));
      for (const { value } of habits && habits !== this.here ? habits.place : [])
        this.othersPlaces = mix(this.othersPlaces, Math.round(value / (habits?.cell ?? 1)) + 1);
    }
  }

  #locate(): void {
    const { stages, stage } = this.#engine;
    const top = this.#nameOf(stage.data.name);
    if (this.habits.get(top) === this.here) this.here.readsPointer ||= this.#engine.pointerWasRead;
    this.#engine.pointerWasRead = false;
    this.scene = 0;
    for (const { data } of stages) {
      const name = this.#nameOf(data.name);
      if (!this.#sceneIds.has(name)) {
        this.#sceneIds.set(name, this.#sceneIds.size + 1);
        this.habits.set(name, new Habits(this.#walker.leader));
      }
      this.scene = mix(this.scene, this.#sceneIds.get(name) as number);
    }
    const { place, cell } = (this.here = this.habits.get(top) as Habits);
    if (this.#engine.data.players) this.#locateOthers();
    this.level = this.scene;
    for (const field of this.#levels) this.level = (this.level + mix(field.id, this.stepOf(field))) | 0;
    this.place = this.block = 0;
    for (const { value, isWords } of place) {
      const at = isWords ? value : Math.round(value / cell);
      this.place = mix(this.place, at + 1);
      this.block = mix(this.block, (isWords ? at : Math.floor(at / BLOCK)) + 1);
    }
    this.isPlaced = !this.here.isPoint || place[0].items > 0;
    if (this.isPlaced) this.point = { x: place[0]?.value ?? 0, y: place[1]?.value ?? 0 };
  }

  #learn(from: number): void {
    const lost = this.#engine.data.outcome === "lost";
    let moved = false;
    let reviews = false;
    this.hurt = false;
    if (lost) this.losses++;
    // A new level is made all at once.
    const upheaval =
      this.changed.filter(({ role, sort }) => sort === "value" && (role === "progress" || role === "still")).length > 5;
    for (const field of this.changed) {
      const { role, value, was, changes } = field;
      if (this.here.isPoint) field.besidePoint++;
      moved ||= role !== "clock";
      this.hurt ||= role === "vital" && value < was && changes * 4 < this.#moves;
      if (
        lost &&
        value <= 0 &&
        was > 0 &&
        field.sort === "value" &&
        !field.isPlural &&
        !field.isWords &&
        !field.isFlag &&
        field.children.size === 0
      ) {
        if (++field.ranOut < 8) reviews = true;
      }
      if ((this.jumped || upheaval) && (role === "progress" || role === "still" || role === "setback")) {
        if (!field.leftFrom.has(was) && field.leftFrom.size < 8) field.leftFrom.set(was, new Set());
        const blocks = field.leftFrom.get(was);
        if (blocks && blocks.size < 8 && !upheaval) blocks.add(from);
        if (++field.jumps < 32) reviews = true;
      }
      reviews ||= changes < 64 && (changes & (changes - 1)) === 0;
    }
    if (moved) this.#moves++;
    if ((this.jumped || upheaval) && !this.hurt && !this.changed.some(({ role }) => role === "setback")) this.#jumps++;
    if (reviews || this.#moves >= this.#reviewAt) this.review();
  }

  /** Decides again what each field is. */
  review(): void {
    const { reader } = this;
    const habits = [...this.habits.values()];
    const places = new Set(habits.flatMap(({ place }) => place));
    this.#reviewAt = this.#moves + 16 + (this.#moves >> 3);
    this.#walker.effort += 0.2 * reader.quick.length;
    const seen = { places, moves: this.#moves, jumps: this.#jumps, losses: this.losses };
    for (const field of reader.quick) assignRole(field, seen);
    reader.sortFields();
    this.progress = reader.quick.filter(({ role, parent }) => role === "progress" && !parent?.isLog);
    this.#vitals = reader.quick.filter(({ role }) => role === "vital");
    this.#levels = this.progress.filter(({ isLevel }) => isLevel);
  }

  /** All that has a place in the state as it is now, by kind. With `prizes`, only kinds that play has made fewer. */
  things(prizes = false): Point[][] {
    const things = (this.reader.things = new Map<Field, Point[]>());
    this.look(false);
    this.reader.things = undefined;
    things.delete(this.here.place[0]?.parent as Field);
    // Two plates are read apart in a game for two, and are still one kind.
    for (const [{ parent }, all] of [...things].filter(([kind]) => kind.parent?.isPerPlayer && things.delete(kind)))
      things.set(parent as Field, [...(things.get(parent as Field) ?? []), ...all]);
    const isPrize = (kind: Field): boolean =>
      [kind, kind.parent].some((each) => {
        const size = each?.measures.get("#");
        return size?.role === "progress" && size.downs > size.ups;
      });
    return [...things].flatMap(([kind, all]) => (prizes && !isPrize(kind) ? [] : [all]));
  }
}
