// Places from which a player can neither win nor lose. The map of a search suggests them, and trying to get out decides.

import type { Job } from "../../slices.js";
import { apart, type Spot } from "../ground.js";
import type { Player } from "../players/player.js";
import { Tactic } from "./tactic.js";

/** A place is a dead end after this many tries that got nowhere new. Each may last so long, and so many moves. */
const FAILURES = 8;
const TRY_TICKS = 400;
const TRY_MOVES = 100;
const MOST_DEAD_ENDS = 3;

/** All that a walk from some places leads to. */
function closureOf(from: Iterable<Spot>, next: (spot: Spot) => Iterable<Spot>): Set<Spot> {
  const reached = new Set(from);
  for (const spot of reached) for (const each of next(spot)) reached.add(each);
  return reached;
}

export class DeadEnds extends Tactic {
  /** The places still to try, with the next last. */
  #suspects: { spot: Spot; tries: number; failures: number }[] = [];
  #wasSafe = new Set<Spot>();
  #stale = new Set<Spot>();
  #confirmed: Spot[] = [];
  /** The effort at which the map is next gone through. */
  #dueAt = 20_000;

  get hasWork(): boolean {
    const isWanted = this.archive.ground.spots.size > 0 && this.walker.effort >= this.#dueAt;
    return this.#suspects.length > 0 || isWanted;
  }

  /** The places with a known way to an ending, out of their level, or back to its start. */
  #safe(): Set<Spot> {
    const spots = [...this.archive.ground.spots.values()];
    const starts = new Map(spots.toSorted((a, b) => b.moment.tick - a.moment.tick).map((spot) => [spot.level, spot]));
    return closureOf([...starts.values(), ...spots.filter(({ isExit }) => isExit)], (spot) => spot.sources);
  }

  /** Each dead end's places, with the one where the player most often ends up first. */
  get found(): Spot[][] {
    const safe = this.#confirmed.length > 0 ? this.#safe() : undefined;
    const ends: Spot[][] = [];
    // The level may have been mapped afresh since, so one that is found twice is known by where it is.
    for (const spot of this.#confirmed.toReversed()) {
      const end = [...closureOf([spot], (each) => each.ways.keys())].sort((a, b) => b.visits - a.visits);
      const isKnown = ends.some((other) =>
        other.some((each) => each.level === spot.level && apart(each, end[0]) < 2 * each.size),
      );
      if (!isKnown && !safe?.has(spot) && !end.some(({ isExit }) => isExit)) ends.push(end);
    }
    return ends.slice(0, MOST_DEAD_ENDS);
  }

  #suspect(): void {
    const [walker, { spots }] = [this.walker, this.archive.ground];
    const safe = (this.#wasSafe = this.#safe());
    // What leads into a known dead end is part of it.
    const known = closureOf(this.found.flat(), (spot) => spot.sources);
    const others = [...spots.values()].filter(
      (spot) =>
        !safe.has(spot) && !known.has(spot) && !this.#stale.has(spot) && spot.ways.size + spot.sources.length > 0,
    );
    this.#suspects = others
      .sort((a, b) => a.visits - b.visits)
      .slice(-MOST_DEAD_ENDS)
      .map((spot) => ({ spot, tries: 0, failures: 0 }));
    walker.effort += spots.size;
    this.#dueAt = 1.25 * walker.effort + 20 * spots.size;
  }

  /** Plays from a place for a while, and says whether that got anywhere from which there is a known way on. */
  *#escapes(spot: Spot): Job<boolean> {
    const [walker, ground] = [this.walker, this.archive.ground];
    yield* this.pilot.arrive(spot.moment);
    // Since it was mapped, the search has come to tell levels or places apart in another way.
    if (ground.here !== spot) {
      for (const each of closureOf([spot], ({ ways }) => ways.keys())) this.#stale.add(each);
      return true;
    }
    let player: Player | undefined;
    let covered = 0;
    for (let moves = 0; moves < TRY_MOVES && walker.at.tick < spot.moment.tick + TRY_TICKS; moves++) {
      if (ground.here && (ground.here.isExit || this.#wasSafe.has(ground.here))) return true;
      if (moves % 12 === 0 || !ground.here) player = this.cast.invent(this).start();
      const move = player?.next().value;
      if (move && walker.playing) yield* this.pilot.step(move);
      covered = ground.here ? 0 : covered + 1;
    }
    // A scene that stays over the level is likely to say that the game is over.
    return !walker.playing || covered > 20;
  }

  *attempt(): Job {
    // It is off the list while it is tried, so that it is let go if the game throws.
    const suspect = this.#suspects.pop();
    if (!suspect) return this.#suspect();
    const { spots } = this.archive.ground;
    const { size } = spots;
    if (yield* this.#escapes(suspect.spot)) return;
    suspect.failures = spots.size > size ? suspect.failures >> 1 : suspect.failures + 1;
    if (suspect.failures >= FAILURES) this.#confirmed.push(suspect.spot);
    else if (++suspect.tries < 3 * FAILURES) this.#suspects.push(suspect);
  }
}
