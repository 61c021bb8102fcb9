import type { AnyGame } from "../../core/definition.js";
import type { Point } from "../../core/geometry.js";
import type { Random } from "../../core/random.js";
import type { Handler } from "../../core/rules.js";
import type { Meter } from "../../instrument/meter.js";
import type { ReplayFile } from "../../state/recorder.js";
import type { Job } from "../slices.js";
import { Atlas } from "./atlas.js";
import type { Area, Cell } from "./cell.js";
import { mix } from "./choosing.js";
import { Climb } from "./climb.js";
import type { Field } from "./field.js";
import { Firsts } from "./firsts.js";
import { Ground } from "./ground.js";
import type { Mark } from "./ladders.js";
import type { Move } from "./moves.js";
import { Looks } from "./picture.js";
import { Cast } from "./players/cast.js";
import type { Player, Style } from "./players/player.js";
import { Polisher, type Purpose } from "./polish.js";
import { Senses } from "./senses.js";
import { Study } from "./study.js";
import { type Variation, Variations } from "./variations.js";
import { type Moment, movesTo, Walker } from "./walker.js";

/** What a search needs of whoever runs it. */
export interface Setting {
  game: AnyGame;
  /** The game's source, if that is known. */
  code: string;
  meter: Meter | undefined;
  /** It adds each handler that runs. */
  handlers: Set<Handler>;
  origin: ReplayFile;
  random: Random;
  /** True to also play as no one would who wanted to win. */
  wild: boolean;
  /** Called after each look. `notable` is true if that saw something rare. */
  check(search: Search, notable: boolean): Job;
}

/** One way of choosing where to go on from. */
interface Source {
  name: string;
  share(): number;
  attempt(): Job;
  /** When it is next due. */
  turn: number;
  /** What it has lately found, and for how much effort. */
  finds: number;
  effort: number;
}

const E = (name: string, usual: number): number => (ENV[name] ??= Number(globalThis.process?.env[name] ?? usual));
const ENV: Record<string, number> = {};
/** How many moves an attempt goes on for after the last new thing. Most give up soon, and a few wait long. */
const PATIENCE = [2, 3, 4, 4, 6, 6, 8, 8, 12, 16, 24, 48];
/** A path that is longer than an hour of play would be too slow to check and shorten. */
const LONGEST_TICKS = 216_000;
const LIFE_TICKS = 12;

/** Plays a game from one start again and again, each time going on from a moment that reached something new. */
export class Search {
  readonly walker: Walker;
  readonly senses: Senses;
  readonly ground: Ground;
  readonly firsts: Firsts;
  /** The effort at which it last found anything that matters. */
  foundAt = 0;
  /** The moment with the most progress behind it. */
  deepest: { moment: Moment; level: number; depth: number };
  /** How many records each part has broken. The one with the most says which way is deeper. */
  #records = new Map<unknown, number>();
  #setting: Setting;
  #random: Random;
  #cast: Cast;
  /** Places alone, places with each state of progress, and places with each position of a puzzle. */
  #places: Atlas;
  #stages: Atlas;
  #layouts: Atlas;
  /** How long the player has stayed alive, and the number that the game says is its progress. */
  #life: Climb;
  #measure: Climb;
  #variations: Variations;
  #sources: Source[];
  #style: Style | undefined;
  #cell: Cell | undefined;
  /** Which of those found something new at the last look. */
  #news = new Set<unknown>();
  #finds = 0;
  #studied = 0;
  #fresh = true;
  /** For each level: where it was entered, and the best moment at each distance from there. */
  #far = new Map<Area, { from: Point; climb: Climb }>();
  #turnBased = 0;
  #ways = new Map<number, { to: number; times: number }>();

  constructor(setting: Setting) {
    const { game, origin, random, meter, wild, code } = setting;
    this.#setting = setting;
    this.#random = random;
    const walker = (this.walker = new Walker(game, origin));
    const senses = (this.senses = new Senses(walker));
    this.deepest = { moment: walker.root, level: 0, depth: 0 };
    this.ground = new Ground(senses);
    this.firsts = new Firsts(random, meter, setting.handlers, () => this.#now());
    walker.engine.observer = this.firsts.observer;
    this.#cast = new Cast(walker, senses, this.ground, random, wild, code);
    this.#places = new Atlas(random, true);
    this.#stages = new Atlas(random, true);
    this.#layouts = new Atlas(random, false);
    this.#life = new Climb(random);
    this.#measure = new Climb(random);
    this.#variations = new Variations(random);
    const source = (name: string, share: () => number, attempt: () => Job): Source => ({
      name,
      share,
      attempt,
      turn: 0,
      finds: 0,
      effort: 0,
    });
    this.#sources = [
      source(
        "places",
        () => E("PL", 1),
        () => this.#fromAtlas(this.#places),
      ),
      source(
        "far",
        () => (this.#far.size > 0 ? E("FA", 2) * (1 - this.#turnBased) : 0),
        () => this.#fromFar(),
      ),
      source(
        "stages",
        () => E("ST", 2),
        () => this.#fromAtlas(this.#stages),
      ),
      source(
        "layouts",
        () => this.#layoutShare,
        () => this.#fromLayouts(),
      ),
      source(
        "firsts",
        () => E("FI", 0.5),
        () => this.#from(this.firsts.choose(), this.firsts),
      ),
      source(
        "nearest",
        () => (meter ? E("NE", 0.4) : 0),
        () => this.#fromNearest(),
      ),
      source(
        "life",
        () => (this.#life.top ? 0.15 + E("LI", 4) * this.#peril : 0),
        () => this.#from(this.#life.choose(), this.#life),
      ),
      source(
        "measure",
        () => (game.measure ? 4 : 0),
        () => this.#from(this.#measure.choose(), this.#measure),
      ),
      source(
        "timing",
        () => (wild && game.screen ? E("TI", 1) : 0),
        () => this.#vary(this.#variations.retimed()),
      ),
    ];
  }

  /** Positions are tried in order for a little of the time, and for most of it once nothing else finds anything. */
  get #layoutShare(): number {
    const dry = this.walker.effort - this.foundAt;
    return this.#layouts.size === 0
      ? 0
      : this.#layoutsLeft
        ? this.#turnBased * (0.2 + 16 * (dry / (dry + 150_000)) ** 2)
        : 0.05;
  }
  #layoutsLeft = true;

  /** From 0, where standing still is safe, to 1, where it is soon fatal. */
  get #peril(): number {
    const { deadly, samples } = this.senses.here;
    return Math.min(1, (2 * deadly) / (samples + 2)) ** 2;
  }

  /** The present moment as a cell. */
  #now(): Cell {
    const moment = this.walker.at;
    if (this.#cell?.moment !== moment || this.#cell.tries > 0) this.#cell = this.#newCell();
    return this.#cell;
  }

  #newCell = (): Cell => ({
    moment: this.walker.at,
    health: this.senses.health,
    style: this.#style,
    tries: 0,
    choices: undefined,
    tried: 0,
  });

  #markOf = (field: Field): Mark => {
    const step = this.senses.stepOf(field);
    if (field.isWords) return [field.id, step, field.values.size > 3 ? "any" : undefined];
    return field.isOneWay && !field.isCounter ? [field.id, Math.abs(step), "high"] : [field.id, step];
  };

  #progressMarks = (levels = false): Mark[] =>
    this.senses.progress.filter(({ isLevel }) => isLevel || !levels).map((field) => this.#markOf(field));

  #layoutMarks = (): Mark[] => [
    ...this.senses.progress
      .filter(({ isOneWay, values }) => !isOneWay || values.size < 5)
      .map((field) => this.#markOf(field)),
    ...this.firsts.gauges,
    ...this.#pictureMarks(),
  ];

  #looks = new Looks();
  #drawn = 0;

  /** Where a new position comes seldom enough, it is worth seeing what it looks like. */
  #pictureMarks(): Mark[] {
    const { walker } = this;
    if (!walker.engine.definition.screen || this.#drawn > 2000 + walker.effort / 4 || E("PIC", 1) === 0) return [];
    const marks = this.#looks.measure(walker.draw());
    this.#drawn += walker.drawEffort;
    return marks;
  }

  #file(atlas: Atlas, key: number, marks: () => Mark[]): void {
    if (atlas.visit(key, this.senses.place, this.senses.block, this.#now(), marks)) this.#news.add(atlas);
    if (atlas.area) atlas.area.habits = this.senses.here;
  }

  /** Files the moment at which the run is. `moved` is false if it was put there. */
  *#record(moved: boolean, exact = false): Job {
    const { walker, senses, firsts } = this;
    const { engine, at } = walker;
    const { level, point } = senses;
    const news = this.#news;
    yield* senses.look(moved);
    news.clear();
    this.ground.note(at, moved, engine.data.outcome);
    if (!moved) firsts.discard();
    if (moved && (engine.data.outcome === "lost" || (senses.hurt && !senses.here.isTurnBased))) walker.settle(true);
    if (!walker.playing) {
      firsts.discard();
      this.#variations.note(engine.data.outcome, at);
      return yield* this.#setting.check(this, engine.data.outcome === "won" || this.#random.chance(0.02));
    }
    if (moved) {
      if (firsts.look(senses.changed, exact)) news.add(firsts);
      for (const { text } of engine.outputs)
        if (text && firsts.note("words", text.slice(0, 24).replace(/\d+/g, ""))) news.add(firsts);
    }
    if (senses.isPlaced) this.#file(this.#places, senses.level, () => this.#progressMarks(true));
    if (senses.isPlaced) this.#file(this.#stages, senses.stage, this.#progressMarks);
    if (senses.here.isTurnBased && senses.here.samples > 0)
      this.#file(this.#layouts, mix(senses.scene, senses.reader.layout), this.#layoutMarks);
    else this.#layouts.cell = undefined;
    if (!moved) return yield* this.#setting.check(this, false);
    if (!senses.here.isTurnBased || senses.here.restless > 0)
      if (this.#life.note(Math.floor(engine.stages[0].data.ticks / LIFE_TICKS), this.#now())) news.add(this.#life);
    if (engine.definition.measure && this.#measure.note(senses.reader.progress.value, this.#now()))
      news.add(this.#measure);
    const { area } = this.#places;
    if (senses.here.isPoint && senses.isPlaced && area) {
      if (!this.#far.has(area)) this.#far.set(area, { from: senses.point, climb: new Climb(this.#random) });
      const { from, climb } = this.#far.get(area) as { from: Point; climb: Climb };
      const far = Math.max(Math.abs(senses.point.x - from.x), Math.abs(senses.point.y - from.y)) / senses.here.cell;
      if (climb.note(Math.round(far), this.#now())) news.add(this.#far);
    }
    const notable = firsts.newCode || this.#stages.climbed > 0.1 || news.has(this.#measure);
    if (firsts.newCode)
      this.#variations.note(
        firsts.taken.reduce((sum, times) => sum + (times > 0 ? 1 : 0), 0),
        at,
      );
    for (const field of senses.changed) {
      if (field.role !== "progress" && field.role !== "vital") continue;
      this.#variations.note(field, at);
      if (senses.here.isPoint && field.role === "progress")
        this.#cast.noteSight(field, level, senses.jumped ? point : senses.point);
    }
    if (firsts.newCode && senses.here.isPoint)
      this.#cast.noteSight("code", level, senses.jumped ? point : senses.point);
    if (notable || this.#places.spread) this.foundAt = walker.effort;
    const finds =
      (this.#places.spread ? 0.5 : news.has(this.#places) ? 0.02 : 0) +
      (news.has(this.#far) ? 0.5 : 0) +
      (firsts.newCode ? 1 : 0) +
      4 * this.#stages.climbed +
      (this.#stages.deepened ? 0.5 : 0) +
      (news.has(this.#measure) ? 2 : 0) +
      (news.has(this.#life) ? this.#peril : 0);
    this.#finds += finds;
    if (this.#stages.deepened) this.#noteRecord(this.#stages, 3);
    if (news.has(this.#far) && !senses.here.isTurnBased) this.#noteRecord(this.#far, 1);
    if (news.has(this.#life)) this.#noteRecord(this.#life, this.#peril + 0.001);
    if (news.has(this.#measure)) this.#noteRecord(this.#measure, 1000);
    if (news.has(this.#places)) this.#noteRecord(this.#places, 0.01);
    if (news.size > 0) yield* walker.keep(1);
    yield* this.#setting.check(this, notable);
  }

  #noteRecord(part: unknown, weight: number): void {
    const depth = (this.#records.get(part) ?? 0) + weight;
    this.#records.set(part, depth);
    this.noteDeepest(this.walker.at, depth);
  }

  noteDeepest(moment: Moment, depth: number): void {
    if (depth > this.deepest.depth) this.deepest = { moment, level: this.senses.level, depth };
  }

  /** Makes paths of this search's shorter. */
  polisher(last: Moment, purpose: Purpose): Polisher {
    return new Polisher(this.walker, this.senses, () => this.#cast.choices(), purpose, last);
  }

  /** Call after an attempt has thrown. */
  stumble(): void {
    this.firsts.discard();
    this.walker.settle(true);
    this.walker.effort += 100;
  }

  /** A short play with no study, to see what a seed or an option does. */
  *glance(): Job {
    for (let attempts = 0; attempts < 3; attempts++) yield* this.#from(this.#cell, this.#places);
  }

  /** Plays a move and files where it leads. */
  *#step(move: Move, exact = false): Job {
    const { takeBacks } = this.senses.here;
    yield* this.walker.play(move);
    // What undo does to a counter would hide that it only counts.
    yield* this.#record(takeBacks.length === 0 || !takeBacks.includes(move[0]?.hold?.[0] as string), exact);
  }

  *#arrive(moment: Moment): Job {
    this.#style = undefined;
    yield* this.walker.goTo(moment);
    yield* this.#record(false);
  }

  /** Plays some moves from the start, and files every moment on the way. */
  *follow(moves: readonly Move[], studies = true): Job {
    yield* this.#arrive(this.walker.root);
    for (const move of moves) {
      if (!this.walker.playing) return;
      yield* this.#step(move);
      if (studies && this.#studyIsDue()) yield* this.#study();
    }
  }

  #studyIsDue(): boolean {
    const { samples, lively, effort } = this.senses.here;
    if (!this.walker.playing) return false;
    return (
      samples === 0 ||
      (this.#studied * (lively < 2 ? 2 : 20) < this.walker.effort &&
        effort > 1000 * 1.5 ** Math.min(samples, 2 * lively + (samples >> 1)))
    );
  }

  /** Studies the moment at which the run is, and comes back to it. */
  *#study(): Job {
    const { walker, senses } = this;
    const { at, effort } = walker;
    yield* new Study(walker, senses, this.#random, () => this.#setting.check(this, false)).run(this.#cast.trials());
    this.#studied += walker.effort - effort;
    if (walker.playing || !walker.arrived) yield* this.#arrive(at);
  }

  /** One attempt. It throws what the game does. */
  *attempt(): Job {
    const { walker } = this;
    if (this.#places.size === 0) return yield* this.follow([]);
    if (this.#studyIsDue() && this.#fresh) yield* this.#study();
    this.#fresh = false;
    // Each source gets its share of the effort, however long its attempts are.
    const sources = this.#sources.filter(({ share }) => share() > 0.01);
    const source = sources.reduce((a, b) => (b.turn < a.turn ? b : a));
    for (const each of this.#sources) each.turn = Math.max(each.turn, source.turn);
    const rate = ({ finds, effort }: Source): number => finds / (effort + 1000) + E("BASE", 5e-6);
    const share =
      source.share() *
      (source.name === "layouts" ? 1 : E("FLOOR", 0.1) + (rate(source) / Math.max(...sources.map(rate))) ** 2);
    const { effort } = walker;
    source.turn += 20 / share;
    this.#finds = 0;
    yield* source.attempt();
    walker.settle(false);
    const { here } = this.senses;
    const spent = walker.effort - effort;
    const kept = 1 / (1 + spent / (40_000 + walker.effort / 10));
    source.turn += spent / share;
    for (const each of this.#sources) [each.finds, each.effort] = [each.finds * kept, each.effort * kept];
    source.finds += this.#finds;
    source.effort += spent;
    here.effort += walker.effort - effort;
    this.#turnBased += ((here.isTurnBased ? 1 : 0) - this.#turnBased) * Math.min(1, (walker.effort - effort) / 20_000);
    this.stats[source.name] = (this.stats[source.name] ?? 0) + walker.effort - effort;
    if (this.#studyIsDue()) yield* this.#study();
  }

  stats: Record<string, number> = {};
  get debug(): unknown {
    return {
      ...this.stats,
      study: this.#studied,
      areas: [this.#places.size, this.#stages.size, this.#layouts.size],
      peril: this.#peril,
      spots: this.ground.spots.size,
    };
  }

  *#fromLayouts(): Job {
    const { effort } = this.walker;
    const area = this.#layouts.chooseOpen();
    this.#layoutsLeft = area !== undefined;
    if (!area) return yield* this.#fromAtlas(this.#layouts);
    yield* this.#tryInOrder(this.#layouts, area.open as Cell);
    this.#layouts.charge(area, this.walker.effort - effort);
  }

  *#fromAtlas(atlas: Atlas): Job {
    const { walker, senses } = this;
    const random = this.#random;
    const { effort } = walker;
    const area = atlas.choose();
    if (!area) return;
    const runsErrand =
      atlas === this.#stages && area.habits?.isPoint && random.chance(area.errands < 12 ? E("ER", 0.8) : 0.3);
    const open = !runsErrand && area.habits?.isTurnBased && random.chance(0.85) ? area.open : undefined;
    if (open) yield* this.#tryInOrder(atlas, open);
    else if (!runsErrand) yield* this.#from(area.choose(random), atlas);
    else {
      const cast = this.#cast;
      yield* this.#from(random.chance(0.6) ? area.entrance : area.choose(random), atlas, function* () {
        return senses.here.isPoint ? yield* cast.errand(area.hops + area.errands++) : undefined;
      });
    }
    atlas.charge(area, walker.effort - effort);
    if (this.#finds >= 0.5) area.stale >>= 1;
  }

  /** Makes moves that have not been made, for as long as they lead to cells that have more. */
  *#tryInOrder(atlas: Atlas, start: Cell): Job {
    const { walker, senses } = this;
    // If it turns out to be somewhere else, by what is now known of the game, it is not chosen again.
    const { choices } = start;
    start.choices = [];
    yield* this.#arrive(start.moment);
    if (atlas.cell === start) start.choices = choices;
    const { area } = atlas;
    for (let moves = 0; moves < 200 && walker.playing; moves++) {
      const { cell } = atlas;
      if (!cell || walker.at.tick > walker.root.tick + LONGEST_TICKS) return;
      cell.choices ??= senses.here.isTurnBased ? this.#cast.choices() : [];
      const { length } = cell.choices;
      if (cell.tried >= length) return;
      // Each cell has an order of its own, by a stride that is prime.
      const { place } = senses;
      const index = ((place >>> 8) + (senses.reader.layout >>> 8) + cell.tried++ * 7919) % length;
      const move = cell.choices.at(index);
      const steers =
        senses.here.isPoint &&
        atlas === this.#layouts &&
        senses.here.place.some((field) => senses.here.wayOf(move?.[0].hold?.[0] as string, field));
      const way = mix(mix(senses.level, place), index);
      const known = steers ? this.#ways.get(way) : undefined;
      // A step that has always led to one place, where the player has already stood, is seldom worth taking again.
      if (
        known &&
        known.times > 3 &&
        atlas.area?.cells.has(known.to) &&
        (atlas.area.cells.get(known.to)?.tried ?? 0) >= (E("TH", 0) ? length : 0) &&
        !this.#random.chance(0.02)
      )
        continue;
      if (move) yield* this.#step(move, true);
      if (steers && !known) this.#ways.set(way, { to: senses.place, times: 1 });
      else if (known && known.to === senses.place) known.times++;
      else if (known && senses.place !== place)
        Object.assign(known, { to: senses.place, times: known.to === place ? 1 : -Infinity });
      if (atlas.area !== area && !atlas.climbed && !this.#random.chance(E("ON", 0.3))) return;
    }
  }

  *#fromFar(): Job {
    const { senses } = this;
    const [random, cast] = [this.#random, this.#cast];
    let area = this.#places.choose() as Area | undefined;
    if (!area || !this.#far.has(area)) area = [...this.#far.keys()].at(-1) as Area;
    const { from, climb } = this.#far.get(area) as { from: Point; climb: Climb };
    yield* this.#from(climb.choose(), this.#far, function* () {
      const gone = [senses.point.x - from.x, senses.point.y - from.y];
      const most = Math.max(...gone.map(Math.abs));
      return senses.here.isPoint && random.chance(0.8)
        ? cast.toward(gone.map((by) => (Math.abs(by) * 2 > most ? Math.sign(by) : 0)))
        : undefined;
    });
    if (this.#finds >= 0.5) area.stale >>= 1;
    else area.stale++;
  }

  *#fromNearest(): Job {
    const cell = this.firsts.chooseNearest();
    if (!cell || this.#random.chance(0.5)) return yield* this.#from(cell, this.firsts);
    yield* this.#arrive(cell.moment.before ?? cell.moment);
    if (!this.walker.playing) return;
    const player = (yield* this.#cast.invent()).start();
    yield* this.#vary(this.#variations.mutated(cell.moment, () => player.next().value ?? []));
  }

  *#vary(variation: Variation | undefined): Job {
    if (!variation) return;
    yield* this.#arrive(variation.from);
    for (const move of variation.moves) if (this.walker.playing && move.length > 0) yield* this.#step(move);
  }

  /** Plays on from a cell for as long as that finds what is new to `part`, or new to all. */
  *#from(cell: Cell | undefined, part: unknown, suited?: () => Job<Style | undefined>): Job {
    const { walker, senses } = this;
    const random = this.#random;
    const moment = cell && cell.moment.tick <= walker.root.tick + LONGEST_TICKS ? cell.moment : walker.root;
    if (cell) cell.tries++;
    yield* this.#arrive(moment);
    if (!walker.playing) return;
    const { here } = senses;
    const p0 = `${senses.point.x | 0},${senses.point.y | 0}`;
    const { effort } = walker;
    const inherited =
      cell?.style && !cell.style.isErrand && random.chance(0.5 / Math.sqrt(cell.tries)) ? cell.style : undefined;
    const style = (this.#style =
      (suited && (part !== this.#far || !inherited) ? yield* suited() : undefined) ??
      inherited ??
      (yield* this.#cast.invent()));
    const player: Player = style.start();
    const patience = random.pick(PATIENCE) + (suited ? 6 : 0);
    const bears = random.chance(0.3) || here.isTurnBased;
    let moves = 0;
    // An attempt lasts at least long enough to be worth the restore.
    for (let left = patience; moves < 400 && walker.playing; left--, moves++) {
      const paid = walker.effort - effort > walker.restoreEffort;
      if (left <= 0 && paid && !style.isErrand) break;
      const { value: move } = player.next();
      if (!move) break;
      yield* this.#step(move);
      const news = this.#news;
      if (news.has(part) || this.#places.spread || this.firsts.newCode || this.#stages.climbed > 0.1) left = patience;
      if (senses.hurt && !bears && paid) break;
    }
    if (E("T", 0))
      console.log(
        part === this.#far ? "far" : part === this.#places ? "pl" : part === this.#stages ? "st" : "o",
        style.sort,
        inherited ? "inh" : "",
        "from",
        moment.tick,
        p0,
        "to",
        walker.at.tick - moment.tick,
        senses.point.x | 0,
        senses.point.y | 0,
        walker.engine.data.outcome,
        this.#finds.toFixed(1),
        movesTo(walker.at)
          .slice(-moves)
          .slice(0, 12)
          .map((m) => (m[0].hold ?? []).map((a) => a[0]).join("") + m[0].ticks)
          .join(" "),
      );
    this.#cast.judge(here, style, this.#finds, walker.effort - effort + walker.restoreEffort);
  }
}
