import type { Handler } from "../../core/rules.js";
import { ColorCheck } from "../../graphics/color-check.js";
import { drawBlind, type Fault, faultInState, faultOfTrap } from "../faults.js";
import type { Job } from "../slices.js";
import { traps } from "../traps.js";
import type { Search } from "./search.js";
import type { Moment } from "./walker.js";

/** A fault that has been met, and has yet to be shown to happen again from the start. */
export interface Sighting {
  fault: Fault;
  search: Search;
  moment: Moment;
}

/** The first few sightings of a fault are kept, in case the first does not happen again. */
const MOST_SIGHTINGS = 3;

/** Looks for what is wrong as searches play, and notes what they reach. */
export class Inspector {
  readonly handlers = new Set<Handler>();
  readonly scenes = new Set<string>();
  readonly endings = new Set<string>();
  readonly colors = new ColorCheck();
  /** Those since these were last taken. */
  readonly sightings: Sighting[] = [];
  #seen = new Map<string, number>();
  /** The effort that each search has spent on drawing, and on going through its whole state. */
  #spent = new WeakMap<Search, { drawing: number; state: number }>();
  #share: number;

  /** Those each get at most `share` of the effort, unless there is reason to look. */
  constructor(share: number) {
    this.#share = share;
  }

  report(fault: Fault, search: Search): void {
    const times = (this.#seen.get(fault.key) ?? 0) + 1;
    this.#seen.set(fault.key, times);
    if (times <= MOST_SIGHTINGS) this.sightings.push({ fault, search, moment: search.walker.at });
  }

  /** Call after each look. It may give work to do then, which throws what the game's drawing does. */
  check(search: Search, notable: boolean): Job | undefined {
    const { walker, senses } = search;
    const { engine, at, size } = walker;
    if (traps.caught.length > 0)
      for (const trapped of traps.caught.splice(0)) this.report(faultOfTrap(trapped), search);
    this.scenes.add(engine.stage.data.name);
    const { outcome } = engine.data;
    const isNew =
      notable ||
      outcome === "won" ||
      (outcome !== "playing" && !this.endings.has(outcome)) ||
      senses.reader.looks === 1;
    if (outcome !== "playing") this.endings.add(outcome);
    let spent = this.#spent.get(search);
    if (!spent) this.#spent.set(search, (spent = { drawing: 0, state: 0 }));
    const allowed = walker.effort * this.#share;
    // The quick look can be wrong either way, as with a getter, so it is backed by a full one now and then.
    const effort = 20 + 0.15 * size.values + 2 * size.objects;
    const most = senses.reader.suspicious ? 4 * allowed + 5000 + effort : isNew ? allowed + 5000 : allowed / 8;
    const reads = !at.spoilt && spent.state + effort < most;
    const draws = engine.definition.screen !== undefined && spent.drawing < (isNew ? 3 * allowed + 5000 : allowed);
    if (reads) spent.state += effort;
    return reads || draws ? this.#inspect(search, reads ? effort : 0, draws ? spent : undefined) : undefined;
  }

  *#inspect(search: Search, readEffort: number, spent: { drawing: number } | undefined): Job {
    const { walker } = search;
    const { engine, at } = walker;
    const fault = readEffort > 0 ? yield* walker.own(readEffort, () => faultInState(engine)) : undefined;
    if (fault) {
      at.spoilt = true;
      this.report(fault, search);
    }
    if (!spent) return;
    const effort = 20 + 0.6 * drawBlind(engine, this.colors);
    spent.drawing += effort;
    walker.effort += effort;
    search.archive.firsts.discard();
    yield;
  }
}
