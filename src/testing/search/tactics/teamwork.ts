import type { Point } from "../../../core/geometry.js";
import type { Job } from "../../slices.js";
import type { Cell } from "../cell.js";
import { bestOf } from "../choosing.js";
import { apart } from "../ground.js";
import { tap } from "../moves.js";
import { Tactic } from "./tactic.js";

/** A moment at which some players have been sent to places and have got there. */
interface Formation {
  cell: Cell;
  /** A name for each player's place, by their index. */
  posts: string[];
  tries: number;
}

const MOST_FORMATIONS = 2000;

/**
 * Sends players to places, one after another, each staying where they got to. Nothing looks better until the last of
 * them arrives, so going on from what is new would never find two plates that must be stood on at once.
 */
export class Teamwork extends Tactic {
  #formations: Formation[] = [];
  #known = new Set<string>();

  /** A place for each of so many: things of one kind, the same thing for all, or anything for just one. */
  #places(count: number): Point[] {
    const { random, cast } = this;
    const kinds = cast.sights();
    const sets = kinds.filter(({ length }) => length > 1);
    const plan = random.pick(["kind", "same", "one", "one"]);
    if (plan === "kind" && sets.length > 0) return random.shuffle([...random.pick(sets)]).slice(0, count);
    return kinds.length > 0 ? Array(plan === "same" ? count : 1).fill(random.pick(random.pick(kinds))) : [];
  }

  /** Mostly a formation that has been little tried, and otherwise anywhere that the search has been. */
  #start(): Pick<Formation, "posts"> & { cell: Cell | undefined } {
    const { archive, random } = this;
    if (this.#formations.length === 0 || random.chance(0.25))
      return { cell: random.pick([archive.stages, archive.places]).choose()?.choose(random), posts: [] };
    const formation = bestOf(
      4,
      () => random.pick(this.#formations),
      ({ tries }) => tries,
    );
    formation.tries++;
    return formation;
  }

  /** Keeps the present moment if its posts are new, with this much progress. Says whether they were. */
  #keep(posts: string[]): boolean {
    const key = `${this.senses.stage} ${posts}`;
    if (this.#known.has(key) || this.#known.size >= MOST_FORMATIONS) return false;
    this.#known.add(key);
    this.#formations.push({ cell: this.archive.now, posts, tries: 0 });
    return true;
  }

  /** Where they stand, all press each of a few actions at once. */
  *#actTogether(): Job {
    const { walker, pilot, cast, random } = this;
    const others = cast.company.present.filter((by) => by !== walker.leader);
    for (const action of random.shuffle(cast.standingActions).slice(0, 3)) {
      const [down, up] = tap(action, 2);
      const together = {
        ...down,
        ticks: random.pick([1, 8, 60]),
        others: others.map((by) => ({ by, hold: [action] })),
      };
      if (walker.playing) yield* pilot.step([together, up]);
    }
  }

  *attempt(): Job {
    const { walker, senses, archive, pilot, cast, random } = this;
    let { cell, posts } = this.#start();
    yield* pilot.arrive(cell?.moment ?? walker.root);
    if (!walker.playing || !senses.here.isPoint) return;
    const order = random.shuffle(cast.company.present);
    let isNew = false;
    for (const [i, place] of this.#places(order.length).entries()) {
      const style = () => (senses.here.isPoint ? cast.errandTo(place, cast.distancesTo(place)) : undefined);
      yield* pilot.playFrom(archive.now, this, { leader: order[i], isAlone: random.chance(0.8), style });
      const { point, here } = senses;
      if (!walker.playing || apart(point, place) > 2 * here.cell) return;
      posts = Object.assign([...posts], {
        [order[i]]: `${Math.round(place.x / here.cell)} ${Math.round(place.y / here.cell)}`,
      });
      isNew = this.#keep(posts);
    }
    if (!isNew) return;
    yield* this.#actTogether();
    // Someone is free to see what the others have opened.
    if (walker.playing)
      yield* pilot.playFrom(archive.now, archive.places, { leader: random.pick(order), isAlone: true });
  }
}
