import type { Point } from "../../core/geometry.js";
import { mix } from "./choosing.js";
import { alone, type Move } from "./moves.js";
import type { Senses } from "./senses.js";
import { leaderAt, type Moment } from "./walker.js";

/** A move that has led from one place to another, and how often it has since failed to. */
export interface Way {
  move: Move;
  fails: number;
}

/** One place of one level, and what has happened there. */
export interface Spot extends Point {
  readonly level: number;
  /** How far it is from its neighbours. */
  readonly size: number;
  /** The first moment there. */
  readonly moment: Moment;
  /** Where single moves have led from it, and from where to it. */
  readonly ways: Map<Spot, Way>;
  readonly sources: Spot[];
  visits: number;
  /** How often a move from here lost the game or a life, or sent the player back. */
  deaths: number;
  /** Whether a move from here ever ended the game, or led out of the level. */
  isExit: boolean;
  /** A move from here that has led into another level, such as the next room. */
  door?: Move;
}

interface Level {
  /** A hash of how its places are told apart. When that changes, it is mapped afresh. */
  grain: number;
  spots: Spot[];
  /** Places where something has happened, by what it was. */
  sights: Map<unknown, Spot[]>;
  /** How many moves the search had made when it was last here. */
  seenAt: number;
}

const MOST_SPOTS = 200_000;
const MOST_WAYS = 24;
const MOST_SIGHTS = 12;
const MOST_SEARCHED = 3000;

export const apart = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** The map that a search makes as it goes: the places where the player has been, and which moves lead between them. */
export class Ground {
  readonly spots = new Map<number, Spot>();
  /** Where the run is, if its place is a point, and where it was before the last move. */
  here: Spot | undefined;
  #before: Spot | undefined;
  /** Where it was when another scene covered the level, and how many scenes there were before that. */
  #covered: Spot | undefined;
  #height = 0;
  #senses: Senses;
  #levels = new Map<number, Level>();
  #moves = 0;

  constructor(senses: Senses) {
    this.#senses = senses;
  }

  #spotAt(moment: Moment): Spot | undefined {
    const { level, place, point, here } = this.#senses;
    const key = mix(level, place);
    const grain = mix(here.place[0].id, here.cell * 1000);
    let map = this.#levels.get(level);
    if (map?.grain !== grain) {
      if (map) for (const [each, spot] of this.spots) if (spot.level === level) this.spots.delete(each);
      this.#levels.set(level, (map = { grain, spots: [], sights: new Map(), seenAt: this.#moves }));
    }
    const known = this.spots.get(key);
    if (known || this.spots.size >= MOST_SPOTS) return known;
    const spot: Spot = {
      ...point,
      size: here.cell,
      level,
      moment,
      ways: new Map(),
      sources: [],
      visits: 0,
      deaths: 0,
      isExit: false,
    };
    this.spots.set(key, spot);
    map.spots.push(spot);
    return spot;
  }

  /** Notes where the run is now. `moved` is false if it was put there. */
  note(moment: Moment, moved: boolean, outcome: string): void {
    const { here, jumped, hurt, isPlaced, changed, height } = this.#senses;
    const isSamePlayer = leaderAt(moment) === leaderAt(moment.before ?? moment);
    // A scene laid over the level, such as a pause, is no way out of it.
    const from = (this.#before = moved && isSamePlayer ? (this.here ?? this.#covered) : undefined);
    const isThere = here.isPoint && isPlaced && !(outcome === "lost" && jumped);
    const spot = (this.here = isThere ? this.#spotAt(moment) : undefined);
    if (spot && moved) {
      spot.visits++;
      (this.#levels.get(spot.level) as Level).seenAt = ++this.#moves;
    }
    if (spot) this.#height = height;
    this.#covered = !spot && height > this.#height && outcome === "playing" ? from : undefined;
    if (!from || this.#covered || outcome === "quit") return;
    const isSentBack = (hurt && (jumped || !isPlaced)) || (jumped && changed.some(({ role }) => role === "setback"));
    if (outcome === "lost" || isSentBack) (jumped ? from : (spot ?? from)).deaths++;
    if (spot && spot.level !== from.level && !isSentBack) this.#noteDoor(from, spot.level, alone(moment.move));
    if (outcome !== "playing" || spot?.level !== from.level || isSentBack) from.isExit = true;
    else if (spot !== from) this.#link(from, spot, alone(moment.move));
  }

  #noteDoor(from: Spot, level: number, move: Move): void {
    from.door = move;
    this.#levels.get(from.level)?.sights.set(level, [from]);
  }

  /** Finds where the run is on the map, and notes nothing. */
  locate(): void {
    this.here = this.spots.get(mix(this.#senses.level, this.#senses.place));
  }

  #link(from: Spot, to: Spot, move: Move): void {
    const way = from.ways.get(to);
    if (!way) {
      from.ways.set(to, { move, fails: from.ways.size < MOST_WAYS ? 0 : 2 });
      to.sources.push(from);
    } else if (way.fails > 0) [way.move, way.fails] = [move, way.fails - 1];
  }

  /** Notes that something has just happened where the player is, or was before it sent them elsewhere. */
  noteSight(what: unknown): void {
    const spot =
      this.here && this.here.level === this.#before?.level && !this.#senses.jumped ? this.here : this.#before;
    const sights = spot && this.#levels.get(spot.level)?.sights;
    if (!spot || !sights) return;
    const places = sights.get(what) ?? [];
    if (places.length < MOST_SIGHTS && !places.some((each) => apart(each, spot) < 3 * this.#senses.here.cell))
      sights.set(what, [...places, spot]);
  }

  /** The places of a level. One that has long not been seen has a new name by now, and the widest stands in for it. */
  spotsOf(level: number): Spot[] {
    const current = [...this.#levels].filter(([, { seenAt }]) => seenAt * 2 >= this.#moves);
    const [widest] = current.map(([, { spots }]) => spots).sort((a, b) => b.length - a.length);
    return current.find(([key]) => key === level)?.[1].spots ?? widest ?? [];
  }

  /** The places of this level where things have happened, by what they were. */
  get sights(): Spot[][] {
    return [...(this.#levels.get(this.#senses.level)?.sights.values() ?? [])];
  }

  /** How many moves each place is from the one of this level that is nearest to a point, as far out as here. */
  distancesTo(target: Point): Map<Spot, number> {
    const { spots = [] } = this.#levels.get(this.#senses.level) ?? {};
    if (spots.length === 0) return new Map();
    const nearest = spots.reduce((a, b) => (apart(b, target) < apart(a, target) ? b : a));
    const distances = new Map([[nearest, 0]]);
    let furthest = Infinity;
    for (const [spot, distance] of distances) {
      // A little beyond here, since a move may not lead where it did.
      if (spot === this.here) furthest = distance + 4;
      if (distance >= furthest || distances.size > MOST_SEARCHED) break;
      for (const source of spot.sources)
        if (!distances.has(source) && (source.ways.get(spot) as Way).fails < 4) distances.set(source, distance + 1);
    }
    return distances;
  }
}
