import type { Random } from "../../core/random.js";
import { Area, type Cell, improves } from "./cell.js";
import { anyScale, bestOf, recent } from "./choosing.js";
import { type Ladder, Ladders, type Mark, type Rung } from "./ladders.js";

const MOST_CELLS = 1_000_000;
const MOST_AREAS = 150_000;

/** How far one measure has ranged on the way to an area, and in how many steps. */
type Reach = readonly [low: number, high: number, steps: number];

/** An area, with what it took to get there. */
class Region extends Area {
  rungs: Rung[] = [];
  reaches: Map<number, Reach> | undefined;
  /** How many areas lie on the way, and at how many of those two values were first seen together. */
  hops = 0;
  firsts = 0;
  /** How much has been achieved on the way. */
  depth = 0;
}

/** Keeps a moment for each place in each area, and chooses where to go on from. What an area is, its owner says. */
export class Atlas {
  /** Where the run is, unless there was no room for it. */
  area: Region | undefined;
  cell: Cell | undefined;
  /** How rare a value the last move reached that no other has: 0 if none, and up to 1. */
  climbed = 0;
  /** Whether it reached a new area, and whether a new block. */
  entered = false;
  spread = false;
  /** Whether that area is deeper than any other. */
  deepened = false;
  /** Whether it is deeper than the one before it. */
  gained = false;
  #random: Random;
  #weighs: boolean;
  #ladders: Ladders;
  #areas = new Map<number, Region>();
  /** From the shallowest. */
  #all: Region[] = [];
  #open: Region[] = [];
  #cells = 0;
  /** The measures that the attempt in hand has raised. */
  #risen = new Set<Ladder>();

  /** One that `weighs` works out how much has been achieved on the way to each area, and favours the most. */
  constructor(random: Random, weighs: boolean) {
    this.#random = random;
    this.#weighs = weighs;
    this.#ladders = new Ladders(random);
  }

  get size(): number {
    return this.#all.length;
  }

  get deepest(): Region | undefined {
    return this.#all.at(-1);
  }

  /** Notes where the run is. Returns whether that is a new cell. */
  visit(key: number, place: number, block: number, now: Cell, marks: () => Mark[]): boolean {
    let area = this.#areas.get(key);
    this.climbed = 0;
    this.entered = this.spread = this.deepened = this.gained = false;
    const hasRoom = this.#cells < MOST_CELLS;
    if (!area && hasRoom && this.#all.length < MOST_AREAS)
      this.#areas.set(key, (area = this.#enter(marks(), now.health)));
    const cell = area?.cells.get(place);
    if (area && this.#weighs && this.area && area !== this.area) this.#noteRise(this.area, area);
    [this.area, this.cell] = [area, cell];
    if (area && !cell && hasRoom) {
      this.#cells++;
      this.spread = area.add(place, block, (this.cell = { ...now }));
      return true;
    }
    if (!area || !cell || cell.moment === now.moment || !improves(cell, now.moment, now.health, this.#random))
      return false;
    if (now.health > cell.health && cell.tried > 0) area.reopen(cell);
    cell.moment = now.moment;
    cell.health = now.health;
    cell.style = now.style;
    return false;
  }

  #noteRise(from: Region, to: Region): void {
    for (const { ladder, value } of to.rungs)
      if (ladder.best === "high" && value > (from.reaches?.get(ladder.id)?.[1] ?? 0)) this.#risen.add(ladder);
  }

  /** Call when the run has been put somewhere, to begin an attempt. */
  begin(): void {
    this.#risen.clear();
  }

  #enter(marks: Mark[], fitness: number): Region {
    const from = this.area;
    const area = new Region();
    const rungs = (area.rungs = this.#ladders.rungsOf(marks));
    // What a measure of the code read stands until that code runs again.
    for (const rung of from?.rungs ?? [])
      if (rung.ladder.id < 0 && rung.ladder.id > -1e6 && !marks.some(([id]) => id === rung.ladder.id)) rungs.push(rung);
    for (const rung of rungs) {
      if (rung.areas.push(area) === 1) this.climbed = Math.max(this.climbed, 1 / rung.ladder.rungs.length);
      rung.open.push(area);
    }
    if (this.#weighs) this.#weigh(area, from, fitness);
    this.gained = area.depth > (from?.depth ?? 0);
    const all = this.#all;
    let [low, high] = [0, all.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (all[middle].depth <= area.depth) low = middle + 1;
      else high = middle;
    }
    this.deepened = area.depth > (all.at(-1)?.depth ?? 0);
    all.splice(low, 0, area);
    this.#open.push(area);
    this.entered = true;
    return area;
  }

  /** Each measure counts by the root of its steps, so that the first key is worth more than the fiftieth coin. */
  #weigh(area: Region, from: Region | undefined, fitness: number): void {
    const reaches = (area.reaches = new Map<number, Reach>());
    let isFirst = false;
    const changes = area.rungs.filter((rung, i) => from?.rungs[i] !== rung).length;
    area.hops = (from?.hops ?? 0) + Math.min(1, (changes * changes) / 16);
    for (const rung of area.rungs) {
      const { value, ladder, elites, best } = rung;
      const before = from?.reaches?.get(ladder.id) ?? [0, 0, 0];
      const [low, high, steps] = before;
      const goesOn = (value < low || value > high) && (ladder.best !== "any" || steps === 0);
      const reach: Reach = goesOn ? [Math.min(low, value), Math.max(high, value), steps + 1] : before;
      reaches.set(ladder.id, reach);
      area.depth += Math.sqrt(reach[2]) + (value !== 0 ? 0.2 : 0);
      if (ladder.best !== "high") continue;
      // A thriftier way here deserves a fresh try.
      if (area.hops < rung.hops - 0.9) [rung.hops, rung.effort] = [area.hops, rung.effort / 4];
      for (const other of area.rungs) {
        const at = elites.get(other);
        isFirst ||= at === undefined && best.length > 0;
        if (at === undefined) elites.set(other, best.push(area) - 1);
        else if ((best[at] as Region).hops > area.hops) best[at] = area;
      }
    }
    area.firsts = (from?.firsts ?? 0) + (isFirst ? 1 : 0);
    area.depth += Math.sqrt(area.firsts) + 2 * fitness;
  }

  /** Charges an attempt's effort to all that its area stands for. */
  charge(area: Region, effort: number, paidOff: boolean): void {
    area.stale = paidOff ? area.stale >> 1 : area.stale + 1;
    for (const rung of area.rungs) {
      rung.effort += effort;
      rung.tries++;
      rung.ladder.tries++;
      for (const ladder of this.#risen) rung.raised.set(ladder, (rung.raised.get(ladder) ?? 0) + 1);
    }
    for (const ladder of this.#risen) ladder.raised++;
  }

  /** How much likelier than usual an attempt from an area is to raise a measure, by how others with its values have done. */
  #promise({ rungs }: Region, ladder: Ladder): number {
    const usual = (ladder.raised + 0.5) / (ladder.tries + 1);
    let odds = 1;
    for (const rung of rungs)
      if (rung.ladder !== ladder) odds *= ((rung.raised.get(ladder) ?? 0) + 2) / (rung.tries * usual + 2);
    // Its values are far from independent.
    return Math.sqrt(odds);
  }

  /** One of the deepest areas, or of those with a value that has had little attention. */
  choose(): Region | undefined {
    const random = this.#random;
    const all = this.#all;
    if (all.length === 0) return undefined;
    const high = random.chance(0.5) ? this.#ladders.chooseHigh() : undefined;
    if (high) {
      const draw = (): Area =>
        high.best.length > 0 && random.chance(0.3)
          ? random.pick(high.best)
          : random.chance(0.5)
            ? recent(random, high.areas)
            : random.pick(high.areas);
      const costOf = (area: Area): number => {
        const detour = 3 + Math.max(0, (area as Region).hops - high.hops);
        return ((1 + area.stale) * detour * detour) / this.#promise(area as Region, high.ladder);
      };
      return bestOf(12, draw, costOf) as Region;
    }
    const rung = random.chance(0.5) ? undefined : this.#ladders.choose(false);
    if (rung && rung.best.length > 0 && random.chance(0.7))
      return bestOf(
        3,
        () => random.pick(rung.best),
        ({ wear }) => wear,
      ) as Region;
    if (rung)
      return bestOf(
        3,
        () => recent(random, rung.areas),
        ({ wear }) => wear,
      ) as Region;
    const back = bestOf(
      4,
      () => anyScale(random, all.length),
      (each) => all[all.length - 1 - each].wear * (1 + each / 4),
    );
    return all[all.length - 1 - back];
  }

  /** An area with moves that have not been tried, if any is left. */
  chooseOpen(): Region | undefined {
    const random = this.#random;
    for (let tries = 0; tries < 8; tries++) {
      const rung = tries < 6 && random.chance(0.9) ? this.#ladders.choose(true) : undefined;
      const list = (rung?.open ?? this.#open) as Region[];
      const draw = (): Region | undefined => {
        while (list.length > 0) {
          const at =
            list.length - 1 - (random.chance(0.5) ? random.int(0, list.length - 1) : anyScale(random, list.length));
          if (list[at].open) return list[at];
          list.splice(at, 1);
        }
        return undefined;
      };
      // Something that is stuck for good is in all that follows, and so comes to be much worked.
      const area = bestOf(
        6,
        draw,
        (each) => each?.rungs.reduce((sum, { effort }) => sum + Math.sqrt(effort), 0) ?? Infinity,
      );
      if (area) return area;
    }
    return undefined;
  }
}
