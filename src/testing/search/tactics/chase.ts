import type { Point } from "../../../core/geometry.js";
import type { Job } from "../../slices.js";
import type { Cell } from "../cell.js";
import { Climb } from "../climb.js";
import { apart, type Spot } from "../ground.js";
import { Tactic } from "./tactic.js";

interface Quarry {
  target: Point;
  level: number;
  /** Which kind of thing it is, as a cast numbers them. */
  kind: number;
  /** How many known moves away places are. Without this, it goes by straight lines. */
  distances: Map<Spot, number> | undefined;
  climb: Climb;
  /** Attempts since one got nearer. */
  dry: number;
}

const MOST_DRY = 12;

/** Goes after one thing at a time, in as many attempts as that takes, and if it was worth having, after the next of its kind. */
export class Chase extends Tactic {
  #quarry: Quarry | undefined;
  /** Where the last chase ended well, and the last kind that one did. */
  #caught: Cell | undefined;
  #kind: number | undefined;

  /** Notes where the run is, and returns whether it has never been so near. */
  #note(quarry: Quarry): boolean {
    const { level, point, here, isPlaced, changed } = this.senses;
    const { ground, now } = this.archive;
    if (level !== quarry.level || !isPlaced) return false;
    if (apart(point, quarry.target) < 6 * here.cell && changed.some(({ role }) => role === "progress"))
      this.#caught = now;
    const straight = Math.round(apart(point, quarry.target) / here.cell);
    const distance = quarry.distances && straight > 4 ? quarry.distances.get(ground.here as Spot) : straight / 5;
    return distance !== undefined && quarry.climb.note(-distance, now);
  }

  *#begin(): Job<Quarry | undefined> {
    const { senses, archive, random } = this;
    const area = archive.stages.choose();
    const from =
      this.#caught ?? (area?.entrance.moment.lived && random.chance(0.5) ? area.entrance : area?.choose(random));
    const isAgain = random.chance(this.#caught ? 0.7 : 0.5);
    const kind = isAgain && this.#kind !== undefined ? this.#kind : random.int(0, 9999);
    this.#caught = undefined;
    if (from) yield* this.pilot.arrive(from.moment);
    const target = from && !senses.here.isTurnBased ? this.cast.target(kind, kind % 4 < 3) : undefined;
    if (!target) return undefined;
    const known = this.cast.distancesTo(target);
    const distances = known?.has(archive.ground.here as Spot) ? known : undefined;
    const quarry = { target, level: senses.level, kind, distances, climb: new Climb(random), dry: 0 };
    this.#note(quarry);
    return quarry;
  }

  *attempt(): Job {
    const quarry = (this.#quarry ??= yield* this.#begin());
    if (!quarry) return;
    const { climb, target, distances } = quarry;
    const { cast, random } = this;
    const isFirst = climb.top?.tries === 0 && quarry.dry === 0;
    quarry.dry++;
    // Whatever the game throws, the next attempt is of another chase.
    this.#quarry = undefined;
    yield* this.pilot.playFrom(climb.choose(), this, {
      style: () => {
        const { point, here } = this.senses;
        const heading = [target.x - point.x, target.y - point.y].map((by) =>
          Math.abs(by) > here.cell ? Math.sign(by) : 0,
        );
        if (random.chance(isFirst ? 0.8 : 0.4)) return cast.errandTo(target, distances);
        return random.chance(0.75) ? cast.toward(heading) : undefined;
      },
      isNew: () => {
        const isNearer = this.#note(quarry);
        if (isNearer) quarry.dry = 0;
        return isNearer;
      },
    });
    if (this.archive.isLost) this.#caught = undefined;
    const isThere = apart(this.senses.point, target) < 2 * this.senses.here.cell;
    if (this.#caught) this.#kind = quarry.kind;
    else if (quarry.dry < (isThere ? 2 : MOST_DRY)) this.#quarry = quarry;
  }
}
