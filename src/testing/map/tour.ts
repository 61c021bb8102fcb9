// Gathers frames from all over the level of a game that does its own scrolling, if it does any.
import type { Engine } from "../../core/engine.js";
import { attempt } from "../../core/errors.js";
import type { Box, Point } from "../../core/geometry.js";
import { restoreSnapshot, takeSnapshot } from "../../state/snapshot.js";
import type { Place } from "./place.js";
import { play } from "./playing.js";
import { AXES, type Axis, MOST_PANES, SIZES } from "./scenery.js";
import { onlyIn, type Sighting, sight } from "./sighting.js";
import type { Trail } from "./trail.js";

/** A frame, and how far it had scrolled from the first, as reckoned from where the player shows. */
export interface Stop extends Sighting {
  scroll: Point;
}

/** In screens. It is no round number, or tiles would land on each other's places and be taken for a fixed display. */
const STRIDE = 0.613;
/** How long a view gets to catch up with a player who has been put somewhere. */
const SETTLING_TICKS = 12;
/** A view that stays still for this many strides is at the end of its level. */
const PATIENCE = 3;
const MOST_STRIDES = 50;
const STOPS_ON_A_RUN = 40;
/** A game that is slow to draw gets less of its level, and not a slow map. */
const MOST_MS = 900;

export class Tour {
  readonly stops: Stop[];
  #placeIn: (engine: Engine) => Place | undefined;
  #step: number;
  #start: Point;
  #endMs = performance.now() + MOST_MS;

  /** `first` was sighted with the player at `start`. */
  constructor(first: Sighting, start: Point, placeIn: (engine: Engine) => Place | undefined, step: number) {
    this.stops = [{ ...first, scroll: { x: 0, y: 0 } }];
    this.#placeIn = placeIn;
    this.#step = step;
    this.#start = { x: start.x, y: start.y };
  }

  get #isOver(): boolean {
    return this.stops.length >= MOST_PANES || performance.now() > this.#endMs;
  }

  #look(engine: Engine): Stop | undefined {
    const [first] = this.stops;
    const place = this.#placeIn(engine);
    const seen = place && sight(engine, place, this.#step);
    // With another scale, what moved was not the player.
    if (!seen || AXES.some((axis) => Math.abs(seen.scale[axis] / first.scale[axis] - 1) > 0.2)) return undefined;
    const [x, y] = AXES.map(
      (axis) => (place[axis] - this.#start[axis]) * first.scale[axis] - (seen.middle[axis] - first.middle[axis]),
    );
    return { ...seen, scroll: { x, y } };
  }

  /** Keeps a stop if it is more than a share of a screen from all the others. */
  #keep(stop: Stop | undefined, share: number): boolean {
    if (!stop) return false;
    const isApart = ({ scroll, frame }: Stop): boolean =>
      AXES.some((axis) => Math.abs(scroll[axis] - stop.scroll[axis]) > share * frame[SIZES[axis]]);
    return this.stops.every(isApart) && this.stops.push(stop) > 0;
  }

  /** Puts the player somewhere, and lets the game's own rules bring the view along. */
  #visit(engine: Engine, { x, y }: Point): Stop | undefined {
    const { stage } = engine;
    const put = (): unknown => Object.assign(this.#placeIn(engine) ?? {}, { x, y });
    let stop: Stop | undefined;
    for (const ticks of [1, SETTLING_TICKS]) {
      attempt(() => {
        for (let i = 0; i < ticks && engine.playing; i++) {
          put();
          engine.step([]);
        }
      });
      // The first tick's frame will do if the player has since died there, or gone through a door.
      if (engine.stage !== stage) break;
      put();
      stop = this.#look(engine) ?? stop;
    }
    return stop;
  }

  /** Carries the player across the level, which shows the parts that no run reached. It spoils the run. */
  roam(engine: Engine, reached: Box): void {
    const [{ frame, scale }] = this.stops;
    const snapshot = takeSnapshot(engine);
    const visit = (at: Point): Stop | undefined => {
      restoreSnapshot(engine, snapshot);
      return attempt(() => this.#visit(engine, at));
    };
    const walk = (axis: Axis, way: number): number[] => {
      const exact = (STRIDE * frame[SIZES[axis]]) / Math.abs(scale[axis]);
      const stride = way * (Number.isInteger(this.#step) && this.#isOnGrid(reached) ? Math.ceil(exact) : exact);
      const found: [at: number, stop: Stop][] = [];
      const before = this.stops.length;
      let [strides, idle] = [0, 0];
      while (idle < PATIENCE && strides < MOST_STRIDES && !this.#isOver) {
        const at = this.#start[axis] + ++strides * stride;
        const stop = visit({ ...this.#start, [axis]: at });
        const isNew = stop !== undefined && this.#hasScenery(stop) && this.#keep(stop, 0.05);
        idle = isNew ? 0 : idle + 1;
        if (isNew) found.push([at, stop]);
      }
      if (idle > 0) return found.map(([at]) => at);
      // It goes on for ever, so a little beyond what was reached is as good an end as any.
      const [low, high] = [reached[axis] - 2 * exact, reached[axis] + reached[SIZES[axis]] + 2 * exact];
      const near = found.filter(([at]) => at >= low && at <= high);
      this.stops.length = before + near.length;
      return near.map(([at]) => at);
    };
    const [columns, rows] = AXES.map((axis) => [...walk(axis, 1), ...walk(axis, -1)]);
    const far = ({ x, y }: Point): number => Math.hypot(x - this.#start.x, y - this.#start.y);
    for (const at of rows.flatMap((y) => columns.map((x) => ({ x, y }))).sort((a, b) => far(a) - far(b)))
      if (!this.#isOver) this.#keep(visit(at), 0.05);
  }

  /** Whether places seem to be whole numbers, which the rules may count on. */
  #isOnGrid({ x, y, width, height }: Box): boolean {
    return [x, y, width, height].every(Number.isInteger);
  }

  /** Whether a frame shows more than the player and the display. Past the end of a level, a view may scroll on. */
  #hasScenery({ frame, player }: Stop): boolean {
    return onlyIn(frame, this.stops[0].frame).some((command) => {
      if (player.has(command) || command.type === "text") return false;
      if (command.type !== "rect" && command.type !== "image") return true;
      const { x, y, scale } = command.placing;
      const [left, top] = [x + command.x * scale, y + command.y * scale];
      const [right, bottom] = [left + command.width * scale, top + command.height * scale];
      return left < frame.width && top < frame.height && right > 0 && bottom > 0;
    });
  }

  /** Adds what a run saw and roaming did not, as when the view moves by the clock. */
  follow({ definition }: Engine, { replay, legs }: Trail): void {
    const ticks = legs.flat().map(({ tick }) => tick);
    const every = Math.ceil(ticks.length / STOPS_ON_A_RUN);
    const wanted = new Set(ticks.filter((_, i) => (ticks.length - 1 - i) % every === 0));
    play(definition, replay, (engine) => {
      if (wanted.delete(engine.data.tick)) this.#keep(this.#look(engine), STRIDE * 0.6);
      return wanted.size > 0 && !this.#isOver;
    });
  }
}
