// The level of a game with no camera: its one screen, or its frames stitched together.
import type { Engine } from "../../core/engine.js";
import { attempt } from "../../core/errors.js";
import type { Point } from "../../core/geometry.js";
import type { DrawCommand } from "../../graphics/commands.js";
import { middleOf } from "../search/picture.js";
import type { Chart } from "../search/survey.js";
import { isBackdrop } from "./backdrop.js";
import { type Place, placeFinder, projectionOfObject } from "./place.js";
import { frameOf } from "./playing.js";
import { boxAround, grown, holds, project, type Scenery } from "./scenery.js";
import { shiftsBetween, sight } from "./sighting.js";
import { type Stop, Tour } from "./tour.js";
import type { Trail } from "./trail.js";

/** How many pixels a player's animation may put the scroll out by. */
const WOBBLE = 4;
/** The share of places that must fall on the scenery, or it has been misread. */
const LEAST_FIT = 0.8;

/** Corrects the scroll of each frame by the scenery that it shares with the nearest before it. */
function align(stops: Stop[]): void {
  for (const [i, stop] of stops.entries()) {
    if (i === 0) continue;
    const apart = ({ scroll }: Stop): number => Math.hypot(scroll.x - stop.scroll.x, scroll.y - stop.scroll.y);
    const { scroll, frame } = stops.slice(0, i).reduce((best, each) => (apart(each) < apart(best) ? each : best));
    const isLikely = ({ x, y }: Point): boolean =>
      Math.hypot(scroll.x + x - stop.scroll.x, scroll.y + y - stop.scroll.y) <= WOBBLE;
    const [shift] = shiftsBetween(stop.frame.commands, frame.commands, isLikely);
    const { x, y } = shift ? { x: scroll.x + shift.x, y: scroll.y + shift.y } : stop.scroll;
    stop.scroll = { x: Math.round(x), y: Math.round(y) };
  }
}

/** Makes a test of whether a command stays on one spot of the screen as the level scrolls, as a score does. */
function fixedIn(stops: Stop[]): (command: DrawCommand) => boolean {
  // Not by its words or its length, which change as a clock runs or a bar empties.
  const keyOf = (command: DrawCommand): string => {
    const { x, y } = command.type === "polygon" ? middleOf(command) : command;
    const look = command.type === "text" ? "" : command.type === "image" ? command.from : command.fill;
    return `${command.type} ${look} ${command.placing.x + x} ${command.placing.y + y}`;
  };
  const counts = new Map<string, number>();
  for (const { frame } of stops)
    for (const key of new Set(frame.commands.map(keyOf))) counts.set(key, (counts.get(key) ?? 0) + 1);
  // A view that moves by whole tiles has tiles on the same spots too, but those are not last, as a display is.
  const isSteady = (command: DrawCommand): boolean => (counts.get(keyOf(command)) ?? 0) > 0.9 * stops.length;
  const fixed = new Set<DrawCommand>();
  for (const { frame, player } of stops) {
    const steady = frame.commands.filter(isSteady);
    const last = frame.commands.findLastIndex((command) => player.has(command));
    const isTiled = steady.length > 8 && steady.length * 4 > frame.commands.length;
    for (const command of isTiled ? frame.commands.slice(last + 1).filter(isSteady) : steady) fixed.add(command);
  }
  return (command) => fixed.has(command);
}

function stitched(stops: Stop[]): Pick<Scenery, "extent" | "panes"> {
  align(stops);
  const boxOf = ({ scroll, frame }: Stop) => ({ ...scroll, width: frame.width, height: frame.height });
  const extent = boxAround(stops.map(boxOf));
  const isFixed = stops.length > 1 ? fixedIn(stops) : () => false;
  const panes = stops.map((stop, i) => {
    const { frame, player } = stop;
    const commands = frame.commands.filter((command) =>
      player.has(command) ? i === 0 : !isFixed(command) || isBackdrop(command, frame, extent),
    );
    return { box: boxOf(stop), drawing: { background: frame.background, commands } };
  });
  // The first is in front, since it alone shows the level untouched.
  return { extent, panes: panes.reverse() };
}

/** Draws the level that a run has just entered, and spoils the run. It is undefined if the places do not fit it. */
export function screenScenery(
  engine: Engine,
  place: Place,
  { axes, spots }: Chart,
  step: number,
  trail: Trail | undefined,
): Scenery | undefined {
  const ofObject = projectionOfObject(engine, place);
  let scenery: Scenery;
  if (ofObject) {
    const drawing = frameOf(engine);
    const box = { x: 0, y: 0, width: drawing.width, height: drawing.height };
    if (drawing.commands.length === 0) return undefined;
    scenery = { ...ofObject, extent: box, panes: [{ box, drawing }] };
  } else {
    const first = sight(engine, place, step);
    if (!first) return undefined;
    const { scale, middle } = first;
    const offset = { x: middle.x - place.x * scale.x, y: middle.y - place.y * scale.y };
    const tour = new Tour(first, place, placeFinder(axes), step);
    attempt(() => tour.roam(engine, boxAround(spots)));
    if (trail) tour.follow(engine, trail);
    scenery = { scale, offset, ...stitched(tour.stops) };
  }
  const { width, height } = scenery.panes[0].box;
  const nearby = grown(scenery.extent, width / 4, height / 4);
  const fitting = spots.filter((spot) => holds(nearby, project(scenery, spot)));
  return fitting.length >= LEAST_FIT * spots.length ? scenery : undefined;
}
