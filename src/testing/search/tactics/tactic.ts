import type { Random } from "../../../core/random.js";
import type { Job } from "../../slices.js";
import type { Archive } from "../archive.js";
import type { Pilot } from "../pilot.js";
import type { Cast } from "../players/cast.js";
import type { Senses } from "../senses.js";
import type { Walker } from "../walker.js";

/** A plan that remembers something from one attempt to the next. It works with the parts of one search. */
export abstract class Tactic {
  constructor(
    protected readonly walker: Walker,
    protected readonly senses: Senses,
    protected readonly archive: Archive,
    protected readonly pilot: Pilot,
    protected readonly cast: Cast,
    protected readonly random: Random,
  ) {}

  abstract attempt(): Job;
}
