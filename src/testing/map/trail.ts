// The way that a run took through the level of a chart.
import type { AnyGame } from "../../core/definition.js";
import type { Point } from "../../core/geometry.js";
import type { ReplayFile } from "../../state/recorder.js";
import type { Chart } from "../search/survey.js";
import { placeFinder } from "./place.js";
import { play } from "./playing.js";

/** Places that follow on from each other, with no death or doorway between them. */
export type Leg = (Point & { tick: number })[];

export interface Trail {
  replay: ReplayFile;
  legs: Leg[];
  /** The tick after which there was no time to play more of it, if there was more. */
  cutAtTick: number | undefined;
}

/** A very long run gets the start of its line, and not a slow map. */
const MOST_MS = 1000;
/** A move of more cells than this in one tick was not walked. */
const JUMP = 3;
/** The share of a leg that must be on charted places. A win has been shortened since, and may cut corners. */
const LEAST_FIT = 0.75;

function wholeTrailOf(game: AnyGame, replay: ReplayFile, { axes, cell }: Chart): Trail {
  const placeIn = placeFinder(axes);
  const legs: Leg[] = [];
  const endMs = performance.now() + MOST_MS;
  let last: Point | undefined;
  let cutAtTick: number | undefined;
  play(game, replay, (engine) => {
    const place = placeIn(engine);
    const apart = place && last ? Math.abs(place.x - last.x) + Math.abs(place.y - last.y) : Infinity;
    last = place && { x: place.x, y: place.y };
    if (last && apart > JUMP * cell) legs.push([]);
    if (last && apart > 0) legs.at(-1)?.push({ ...last, tick: engine.data.tick });
    if (performance.now() > endMs) cutAtTick = engine.data.tick;
    return cutAtTick === undefined;
  });
  return { replay, legs: legs.filter(({ length }) => length > 1), cutAtTick };
}

/** Makes a test of whether a leg is in the chart's level, which nothing but its places can tell. */
function fitterOf({ spots, cell }: Chart): (leg: Leg) => boolean {
  // On a grid every step is charted. Otherwise the search looked only every few ticks.
  const reach = spots.every(({ x, y }) => Number.isInteger(x) && Number.isInteger(y)) && cell === 1 ? 0 : 1;
  const size = cell * (1 + reach);
  const keyOf = (x: number, y: number): string => `${Math.round(x / size)} ${Math.round(y / size)}`;
  const charted = new Set(spots.map(({ x, y }) => keyOf(x, y)));
  const steps = reach ? [0, -size, size] : [0];
  const isCharted = ({ x, y }: Point): boolean =>
    steps.some((across) => steps.some((down) => charted.has(keyOf(x + across, y + down))));
  return (leg) => leg.filter(isCharted).length >= LEAST_FIT * leg.length;
}

/** The last stay in the chart's level, by the first of some runs that has one. */
export function trailOf(game: AnyGame, chart: Chart, replays: readonly ReplayFile[]): Trail | undefined {
  const fits = fitterOf(chart);
  for (const replay of replays) {
    const { legs, cutAtTick } = wholeTrailOf(game, replay, chart);
    const end = legs.findLastIndex(fits) + 1;
    const start = legs.slice(0, end).findLastIndex((leg) => !fits(leg)) + 1;
    if (end > 0)
      return { replay, legs: legs.slice(start, end), cutAtTick: end === legs.length ? cutAtTick : undefined };
  }
  return undefined;
}
