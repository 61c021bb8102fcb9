import { isIn, isWall, type Solid, topOf } from "../solids.js";
import { slide } from "./slide.js";
import { type BodyLike, gapTo, grown, putAgainst, type Space, sweptBy } from "./space.js";

/** Things that are nearer than this are touching. */
const NEAR = 1e-6;
/** The step that a body takes without stopping where a slope does not quite meet the next floor. */
const LIP = 1;

/**
 * One body's way across ground with slopes. It stands on the highest point beneath its box. Between the places where
 * an edge of it passes an edge of a solid, that way is a straight line, so it goes from one such place to the next.
 */
class Walk {
  #space: Space;
  #body: BodyLike;
  #sign: number;
  /** Whether it follows the ground downhill, and does not fly off. */
  #sticks: boolean;
  #onSlope = false;

  constructor(space: Space, body: BodyLike, sign: number) {
    this.#space = space;
    this.#body = body;
    this.#sign = sign;
    this.#sticks = body.blocked.down && body.vy >= 0 && body.gravity > 0;
  }

  /** Whether a solid will be over, under or against it as soon as it moves on. */
  #spans({ x, width }: Solid): boolean {
    const left = this.#body.x + this.#sign * NEAR;
    return left < x + width && left + this.#body.width > x;
  }

  #isAhead(solid: Solid): boolean {
    return gapTo(this.#body, solid, "x", this.#sign) > -2 * NEAR;
  }

  /** How far a solid's top is below its feet. */
  #dropTo(solid: Solid): number {
    return topOf(solid, this.#body) - this.#body.y - this.#body.height;
  }

  /** How far a solid's top, where the body would stand on it, falls for each pixel that the body moves on. */
  #fallOf({ x, width, slope }: Solid): number {
    if (!slope) return 0;
    const fall = (slope[1] - slope[0]) / width;
    const corner = this.#body.x + this.#sign * NEAR + (fall < 0 ? this.#body.width : 0);
    return corner < x || corner > x + width ? 0 : fall * this.#sign;
  }

  /** Puts its feet on the highest floor that they are all but on, and returns the floors that they then rest on. */
  #settle(solids: Solid[]): Solid[] {
    let floor: Solid | undefined;
    this.#onSlope ||= solids.some((solid) => solid.slope && Math.abs(this.#dropTo(solid)) <= NEAR);
    for (const solid of solids) {
      const drop = this.#dropTo(solid);
      const lip = solid.slope || this.#onSlope ? LIP : NEAR;
      if (drop < (this.#isAhead(solid) ? -lip : -NEAR) || drop > (this.#sticks ? lip : NEAR)) continue;
      if (!floor || drop < this.#dropTo(floor)) floor = solid;
    }
    if (floor) this.#stepTo(floor);
    const floors = solids.filter((solid) => Math.abs(this.#dropTo(solid)) <= NEAR);
    this.#onSlope = floors.some((solid) => solid.slope);
    return floors;
  }

  #stepTo(floor: Solid): void {
    const [space, body] = [this.#space, this.#body];
    const [from, drop] = [body.y, this.#dropTo(floor)];
    // Its heel is still on the edge that it is leaving.
    if (drop > NEAR) slide(space, body, "x", this.#sign * NEAR);
    if (Math.abs(drop) > NEAR) slide(space, body, "y", this.#dropTo(floor));
    if (Math.abs(this.#dropTo(floor)) <= NEAR) putAgainst(body, "y", 1, topOf(floor, body));
    else body.y = from;
  }

  /** How far it can go on a line that falls by `fall` before something changes, and the ceiling if that is why. */
  #stretch(fall: number, most: number): [length: number, ceiling?: Solid] {
    const [body, sign] = [this.#body, this.#sign];
    const area = grown(sweptBy(sweptBy(body, "x", sign * most), "y", fall * most), NEAR, LIP);
    let [length, ceiling] = [most, undefined as Solid | undefined];
    const stopAt = (at: number, overhead?: Solid): void => {
      if (at < length) [length, ceiling] = [at, overhead];
    };
    for (const solid of this.#space.obstacles(body, area)) {
      // Half of what `spans` looks ahead, so that rounding cannot make both miss an edge.
      for (const edge of [solid.x, solid.x + solid.width])
        for (const side of [body.x, body.x + body.width])
          if ((edge - side) * sign > NEAR / 2) stopAt((edge - side) * sign);
      if (!this.#spans(solid)) continue;
      const [drop, closing, room] = [this.#dropTo(solid), fall - this.#fallOf(solid), gapTo(body, solid, "y", -1)];
      if (drop > NEAR && closing > 0) stopAt(drop / closing);
      // A hair short, so that rounding never leaves its head inside.
      if (fall < 0 && room > -NEAR && isWall(solid)) stopAt(Math.max(0, room - 1e-9) / -fall, solid);
    }
    return [length, ceiling];
  }

  to(goal: number, makeRoom: ((rise: number) => void) | undefined): Solid | undefined {
    const [body, sign] = [this.#body, this.#sign];
    // It looks twice as far after each empty stretch, so that a great speed costs only what it meets.
    for (let look = 16, turns = 0; turns < 100_000; turns++) {
      const near = this.#space.obstacles(body, grown(body, 2 * NEAR, LIP + NEAR)).filter((each) => this.#spans(each));
      const floors = this.#settle(near);
      const wall = near.find(
        (solid) => isWall(solid) && this.#isAhead(solid) && this.#dropTo(solid) < -NEAR && this.#isOverhung(solid),
      );
      if (wall) {
        putAgainst(body, "x", sign, sign > 0 ? wall.x : wall.x + wall.width);
        return wall;
      }
      const most = Math.min((goal - body.x) * sign, look);
      if (!(most > 0)) break;
      const fall = Math.min(
        this.#sticks && floors.length > 0 ? Infinity : 0,
        ...floors.map((each) => this.#fallOf(each)),
      );
      if (fall < 0) makeRoom?.(Math.min(-fall * most, body.height + most));
      const [length, ceiling] = this.#stretch(fall, most);
      if (ceiling && length * -fall < 1e-9) return ceiling;
      body.x = length === (goal - body.x) * sign ? goal : body.x + sign * length;
      body.y += fall * length;
      look = length === look ? 2 * look : 16;
    }
    return undefined;
  }

  /** Whether a solid reaches down past the top of its head. Only a body is forgiven a rounding error. */
  #isOverhung(solid: Solid): boolean {
    return this.#body.y < solid.y + solid.height - (solid.cell ? 0 : NEAR / 10);
  }
}

/**
 * Moves a body across, up and down any slopes on its way, and returns the solid that stopped it.
 * `makeRoom` is told before each climb, so that it can lift what the body carries.
 */
export function walk(
  space: Space,
  body: BodyLike,
  distance: number,
  makeRoom?: (rise: number) => void,
): Solid | undefined {
  const sloped =
    space.hasSlopes &&
    distance !== 0 &&
    Number.isFinite(distance + body.x + body.y) &&
    space.obstacles(body, grown(sweptBy(body, "x", distance), 0, LIP + NEAR)).some((solid) => solid.slope);
  if (!sloped) return slide(space, body, "x", distance);
  return new Walk(space, body, Math.sign(distance)).to(body.x + distance, makeRoom);
}

/** Lifts a body whose feet have been put into a slope, as a start placed by its cell would be, if there is room above. */
export function surface(space: Space, body: BodyLike): void {
  for (let turns = 0; turns < 8; turns++) {
    const slope = space.obstacles(body, body).find((solid) => solid.slope && isWall(solid) && isIn(body, solid));
    if (!slope || body.y + body.height > slope.y + slope.height + NEAR) return;
    if (slide(space, body, "y", topOf(slope, body) - body.y - body.height)) return;
  }
}
