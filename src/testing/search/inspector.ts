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

  /** Call after each look. It throws what the game's drawing does. */
  *check(search: Search, notable: boolean): Job {
    const { walker, senses } = search;
    const { engine, at, size } = walker;
    if (traps.caught.length > 0)
      for (const trapped of traps.caught.splice(0)) this.report(faultOfTrap(trapped), search);
    this.scenes.add(engine.stage.data.name);
    const ends = !engine.playing;
    const isNew = notable || (ends && !this.endings.has(engine.data.outcome)) || senses.reader.looks === 1;
    if (ends) this.endings.add(engine.data.outcome);
    const spent = this.#spent.get(search) ?? { drawing: 0, state: 0 };
    const allowed = walker.effort * this.#share;
    this.#spent.set(search, spent);
    // The quick look can be wrong either way, as with a getter, so it is backed by a full one now and then.
    const effort = 20 + 0.15 * size.values + 2 * size.objects;
    const isDue = spent.state + effort < allowed / 8 || (isNew && spent.state + effort < allowed + 5000);
    if (!at.spoilt && (isDue || (senses.reader.suspicious && spent.state < 4 * allowed + 5000))) {
      spent.state += effort;
      const fault = yield* walker.own(effort, () => faultInState(engine));
      at.spoilt = fault !== undefined;
      if (fault) this.report(fault, search);
    }
    if (!engine.definition.screen || !(isNew || spent.drawing < allowed)) return;
    const drawing = 20 + 0.6 * drawBlind(engine, this.colors);
    spent.drawing += drawing;
    walker.effort += drawing;
    search.firsts.discard();
    yield;
  }
}
