import type { Point } from "../../core/geometry.js";
import { mix } from "./choosing.js";
import type { Senses } from "./senses.js";
import type { Moment } from "./walker.js";

/** One place of one level, and what has happened there. */
export interface Spot extends Point {
  readonly level: number;
  /** The first moment there. */
  readonly moment: Moment;
  /** Where single moves have led from it. */
  readonly ways: Set<Spot>;
  visits: number;
  /** How often a move from here lost the game or a life, or sent the player back. */
  deaths: number;
  /** Whether a move from here ever ended the game, or led out of the level. */
  isExit: boolean;
}

const MOST_SPOTS = 200_000;
const MOST_SEARCHED = 4000;

/** The map that a search makes as it goes: the places where the player has been, and which lead to which. */
export class Ground {
  readonly spots = new Map<number, Spot>();
  /** Where the run is, if its place is a point. */
  here: Spot | undefined;
  #senses: Senses;

  constructor(senses: Senses) {
    this.#senses = senses;
  }

  /** Notes where the run is now. `moved` is false if it was put there. */
  note(moment: Moment, moved: boolean, outcome: string): void {
    const { level, place, point, here: habits, jumped, hurt, isPlaced } = this.#senses;
    const from = moved ? this.here : undefined;
    const key = mix(level, place);
    const isThere = habits.isPoint && isPlaced && !(outcome === "lost" && jumped);
    let spot = isThere ? this.spots.get(key) : undefined;
    if (!spot && isThere && this.spots.size < MOST_SPOTS)
      this.spots.set(key, (spot = { ...point, level, moment, ways: new Set(), visits: 0, deaths: 0, isExit: false }));
    this.here = spot;
    if (spot && moved) spot.visits++;
    if (!from) return;
    const stays = spot?.level === from.level;
    if (outcome === "lost" || (hurt && (jumped || !isPlaced))) (jumped ? from : (spot ?? from)).deaths++;
    if (outcome !== "playing" || !stays || jumped) from.isExit = true;
    else if (spot && spot !== from) from.ways.add(spot);
  }

  /** The places on a short way from here to the one that is nearest to a point, and then that point. */
  routeTo(target: Point): Point[] {
    const { here } = this;
    if (!here) return [target];
    const apart = ({ x, y }: Point): number => Math.abs(x - target.x) + Math.abs(y - target.y);
    const cameFrom = new Map<Spot, Spot | undefined>([[here, undefined]]);
    let nearest = here;
    for (const spot of cameFrom.keys()) {
      if (apart(spot) < apart(nearest)) nearest = spot;
      if (apart(nearest) < this.#senses.here.cell / 2 || cameFrom.size > MOST_SEARCHED) break;
      for (const next of spot.ways) if (!cameFrom.has(next)) cameFrom.set(next, spot);
    }
    const route: Point[] = [target];
    for (let at: Spot | undefined = nearest; at && at !== here; at = cameFrom.get(at)) route.push(at);
    return route.reverse();
  }
}
