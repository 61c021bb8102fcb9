import type { Point } from "../../core/geometry.js";
import type { Random } from "../../core/random.js";
import { Atlas } from "./atlas.js";
import type { Area, Cell } from "./cell.js";
import { mix } from "./choosing.js";
import { Climb } from "./climb.js";
import type { Field } from "./field.js";
import { Firsts } from "./firsts.js";
import { Ground } from "./ground.js";
import { Horizon } from "./horizon.js";
import type { Mark } from "./ladders.js";
import { Looks } from "./picture.js";
import type { Style } from "./players/player.js";
import type { Senses } from "./senses.js";
import type { Setting } from "./setting.js";
import { Variations } from "./variations.js";
import type { Moment, Walker } from "./walker.js";

/** Where a level was entered, and the best moment at each distance from there. */
export interface Trek {
  from: Point;
  entry: Cell;
  climb: Climb;
  /** How many attempts have set out from the entry, each in another direction. */
  sorties: number;
}

const LIFE_TICKS = 12;
/** The depth of a run that has got what was wanted. */
export const WON = 1e9;

/** Everything that a search has reached, filed in several ways at once, since no one way suits every game. */
export class Archive {
  /** Each place of each level, each place with each state of progress, and each place in each position of a puzzle. */
  readonly places: Atlas;
  readonly stages: Atlas;
  readonly layouts: Atlas;
  readonly treks = new Map<Area, Trek>();
  /** The most places that any of those has gone. */
  longestTrek = 0;
  /** How long the player has stayed alive, and the number that the game says is its progress. */
  readonly life: Climb;
  readonly measure: Climb;
  readonly firsts: Firsts;
  readonly ground: Ground;
  readonly variations: Variations;
  /** Which of those the last move was new to. */
  readonly news = new Set<unknown>();
  /** Whether it lost the game or a life. */
  isLost = false;
  /** Whether it did something rare. */
  isNotable = false;
  /** What all that has been new adds up to, and the effort at which the last thing that mattered was. */
  finds = 0;
  foundAt = 0;
  /** The paths of the small vital counts, such as lives, of which its last win had lost some. */
  spent: string[] = [];
  /** How the run is being played. */
  style: Style | undefined;
  /** The furthest that it has got, by the way of getting further that has broken most records. */
  deepest: { moment: Moment; level: number; depth: number };
  #records = new Map<unknown, number>();
  #walker: Walker;
  #senses: Senses;
  #random: Random;
  #cell: Cell | undefined;
  #looks = new Looks();
  #drawn = 0;
  #horizon = new Horizon();

  constructor(walker: Walker, senses: Senses, { random, meter, handlers }: Setting) {
    this.#walker = walker;
    this.#senses = senses;
    this.#random = random;
    [this.places, this.stages, this.layouts] = [true, true, false].map((weighs) => new Atlas(random, weighs));
    [this.life, this.measure] = [new Climb(random), new Climb(random)];
    this.firsts = new Firsts(random, meter, handlers, () => this.now);
    this.ground = new Ground(senses);
    this.variations = new Variations(random);
    this.deepest = { moment: walker.root, level: 0, depth: 0 };
    walker.engine.observer = this.firsts.observer;
  }

  /** The present moment as a cell. */
  get now(): Cell {
    const moment = this.#walker.at;
    if (this.#cell?.moment === moment && this.#cell.tries === 0) return this.#cell;
    const { health } = this.#senses;
    return (this.#cell = { moment, health, style: this.style, tries: 0, choices: undefined, tried: 0 });
  }

  /** A number that rises whenever one of its parts gets something new. */
  recordsOf(part: unknown): number {
    return this.#records.get(part) ?? 0;
  }

  #markOf = (field: Field): Mark => {
    const step = this.#senses.stepOf(field);
    if (field.isWords) return [field.id, step, field.values.size > 3 ? "any" : undefined];
    return field.isOneWay && !field.isCounter ? [field.id, Math.abs(step), "high"] : [field.id, step];
  };

  #levelMarks = (): Mark[] => this.#senses.progress.filter(({ isLevel }) => isLevel).map(this.#markOf);

  #stageMarks = (): Mark[] => this.#senses.progress.map(this.#markOf);

  #layoutMarks = (): Mark[] => {
    const walker = this.#walker;
    const counts = this.#senses.progress.filter(({ isOneWay, values }) => !isOneWay || values.size < 5);
    const marks = [...counts.map(this.#markOf), ...this.firsts.gauges];
    // Where a new position comes seldom enough, it is worth seeing what it looks like.
    if (!walker.engine.definition.screen || this.#drawn > 2000 + walker.effort / 4) return marks;
    marks.push(...this.#looks.measure(walker.draw()));
    this.#drawn += walker.drawEffort;
    return marks;
  };

  #visit(atlas: Atlas, key: number, marks: () => Mark[]): void {
    const { place, block, here } = this.#senses;
    if (atlas.visit(key, place, block, this.now, marks)) this.news.add(atlas);
    if (atlas.area) atlas.area.habits = here;
  }

  /**
   * Files the moment that has just been looked at. `moved` is false if the run was put there, and `exact` is true
   * after a move of a fixed length.
   */
  file(moved: boolean, exact: boolean): void {
    const { news, firsts } = this;
    const [walker, senses] = [this.#walker, this.#senses];
    const { engine, at } = walker;
    const { outcome } = engine.data;
    const { here } = senses;
    news.clear();
    this.isNotable = false;
    this.ground.note(at, moved, outcome);
    this.isLost = moved && (outcome === "lost" || (senses.hurt && !here.isTurnBased));
    if (this.isLost) walker.settle(true);
    if (!moved || !walker.playing) firsts.discard(moved);
    else if (firsts.look(senses.changed, engine.outputs, exact)) news.add(firsts);
    const isBeyond = here.isPoint && senses.isPlaced && this.#isBeyondHorizon();
    if (outcome === "won" && moved) this.spent = senses.spent;
    if (outcome === "won" && this.deepest.depth < WON) this.deepest = { moment: at, level: senses.level, depth: WON };
    if (!walker.playing) return this.variations.note(outcome, at);
    if (!senses.isPlaced) return;
    if (isBeyond) {
      this.places.spread = false;
      if (moved) this.#climbTime();
      return;
    }
    this.#visit(this.places, senses.level, this.#levelMarks);
    this.#visit(this.stages, senses.stage, this.#stageMarks);
    if (here.isTurnBased && here.samples > 0)
      this.#visit(this.layouts, mix(senses.scene, senses.reader.layout ^ senses.othersPlaces), this.#layoutMarks);
    else this.layouts.cell = undefined;
    if (moved) {
      this.#climbTime();
      this.#climbDistance();
      this.#noteEvents();
      this.#count();
    }
  }

  #isBeyondHorizon(): boolean {
    const { level, point, here, changed } = this.#senses;
    const isEventful = this.isLost || this.firsts.newCode || changed.some(({ role }) => role === "progress");
    return this.#horizon.isBeyond(level, point, isEventful, here.cell, this.#walker.effort);
  }

  #climbTime(): void {
    const { news, now } = this;
    const { here, reader, changed } = this.#senses;
    const { definition, stages } = this.#walker.engine;
    const timeMatters = !here.isTurnBased || here.restless > 0;
    const { at } = this.#walker;
    if (changed.length === 0 && stages.length === 1) at.idle += at.tick - (at.before?.tick ?? 0);
    // Waiting still counts for a little, since a timer may be running.
    const lived = stages[0].data.ticks - 0.95 * at.idle;
    if (timeMatters && this.life.note(Math.floor(lived / LIFE_TICKS), now)) news.add(this.life);
    if (definition.measure && this.measure.note(reader.progress.value, now)) news.add(this.measure);
  }

  #climbDistance(): void {
    const { news, now } = this;
    const { here, point } = this.#senses;
    const { area } = this.places;
    if (!here.isPoint || here.isTurnBased || !area) return;
    const trek = this.treks.get(area) ?? { from: point, entry: now, climb: new Climb(this.#random), sorties: 0 };
    const far = Math.max(Math.abs(point.x - trek.from.x), Math.abs(point.y - trek.from.y));
    this.treks.set(area, trek);
    this.longestTrek = Math.max(this.longestTrek, far / here.cell);
    if (trek.climb.note(Math.round(far / here.cell), now)) news.add(this.treks);
  }

  /** What has just happened is worth coming back to: at another time, and with other things done. */
  #noteEvents(): void {
    const { firsts, variations, ground } = this;
    const { at } = this.#walker;
    if (firsts.newCode) {
      variations.note(at, at);
      ground.noteSight(firsts);
    }
    for (const field of this.#senses.changed) {
      if (field.role === "progress" || field.role === "vital") variations.note(field, at);
      if (field.role === "progress") ground.noteSight(field);
    }
  }

  #count(): void {
    const { news, places, stages, firsts, treks, life, measure } = this;
    const { peril } = this.#senses.here;
    const worth = (part: unknown, weight: number): number => {
      if (!news.has(part)) return 0;
      this.#records.set(part, this.recordsOf(part) + weight);
      // A step in what has been achieved is further than a step across the screen.
      const depth = this.recordsOf(part) * (part === stages ? 4 : 1);
      if (depth > this.deepest.depth) this.deepest = { moment: this.#walker.at, level: this.#senses.level, depth };
      return weight;
    };
    this.isNotable = firsts.newCode || stages.climbed > 0.1 || news.has(measure);
    if (this.isNotable || places.spread) this.foundAt = this.#walker.effort;
    if (news.size === 0) return;
    this.finds += worth(places, 0.02) + worth(treks, 0.5) + worth(life, peril + 0.001) + worth(measure, 4);
    if (stages.gained) this.finds += 0.05;
    if (stages.deepened) this.finds += worth(stages, 1);
    this.finds += (places.spread ? 0.5 : 0) + (firsts.newCode ? 1 : 0) + 4 * stages.climbed;
  }
}
