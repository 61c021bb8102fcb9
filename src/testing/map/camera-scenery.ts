// The whole of a scene that has a camera.
import type { Engine } from "../../core/engine.js";
import type { View } from "../../core/game.js";
import { type Box, centerOf, type Point } from "../../core/geometry.js";
import { clamp } from "../../core/maths.js";
import type { DrawList } from "../../graphics/draw-list.js";
import { screenOf } from "../../graphics/show.js";
import { Camera } from "../../kit/camera.js";
import { Tiles } from "../../kit/tiles.js";
import { isBackdrop } from "./backdrop.js";
import { type Place, projectionOfObject } from "./place.js";
import { frameOf } from "./playing.js";
import {
  AXES,
  boxAround,
  grown,
  holds,
  MOST_PANES,
  type Pane,
  type Projection,
  project,
  type Scenery,
  SIZES,
} from "./scenery.js";
import { sight } from "./sighting.js";

/** Further out than this, a screenful is too many tiles to draw in time, and too small to make out. */
const LEAST_ZOOM = 1 / 3;

/** A camera that stays where it is put, and notes what was drawn through it. The rest is fixed to the screen. */
class StillCamera extends Camera {
  readonly spans: [from: number, to: number][] = [];

  override show(screen: DrawList, alpha: number, draw: () => void): void {
    const span: [number, number] = [screen.commands.length, Infinity];
    this.spans.push(span);
    super.show(screen, alpha, draw);
    span[1] = screen.commands.length;
  }
}

function aim(engine: Engine, { x, y }: Point, zoom: number): StillCamera {
  const { data } = engine.stage;
  return (data.camera = new StillCamera({ x, y, zoom, follow: data.camera?.follow, bounds: data.camera?.bounds }));
}

/** For a player that an `onDraw` puts in the scene from numbers of its own. */
function projectionOfDrawing(engine: Engine, camera: View, place: Place, step: number): Projection | undefined {
  aim(engine, camera, 1);
  const seen = sight(engine, place, step);
  if (!seen) return undefined;
  const { middle, scale, frame } = seen;
  const [x, y] = AXES.map((axis) => camera[axis] - frame[SIZES[axis]] / 2 + middle[axis] - place[axis] * scale[axis]);
  return { scale, offset: { x, y } };
}

/** The tiles and objects of a scene, with room for what is drawn around them. */
function contentsOf({ stage }: Engine): Box[] {
  return stage.data.objects
    .filter(({ fixedToScreen, visible, dead }) => !fixedToScreen && visible !== false && !dead)
    .map((object): Box => {
      if (!(object instanceof Tiles)) return grown(object, 8);
      const { x, y, width, height } = object.map;
      return { x: object.x + x, y: object.y + y, width, height };
    })
    .filter(({ x, y, width, height }) => Number.isFinite(x + y + width + height));
}

/** As much of a level, around what was reached, as can be drawn in time. */
function cropped(level: Box, reached: Box, screen: Box): Box {
  for (let screens = MOST_PANES; ; screens = Math.floor(screens * 0.8)) {
    const near = grown(reached, (screens + 0.5) * screen.width, (screens + 0.5) * screen.height);
    const corners = [near, { x: near.x + near.width, y: near.y + near.height }].map(({ x, y }) => ({
      x: Math.round(clamp(x, level.x, level.x + level.width)),
      y: Math.round(clamp(y, level.y, level.y + level.height)),
    }));
    const box = boxAround(corners);
    const panes = Math.ceil(box.width / screen.width) * Math.ceil(box.height / screen.height);
    if (panes <= MOST_PANES || screens === 0) return box;
  }
}

/** Gives the whole screen to the camera of the player at a place, if each player has one. */
export function unsplit({ stage: { data } }: Engine, place: Place): void {
  const awayFrom = (camera: View): number =>
    camera.follow === place.holder ? -1 : Math.abs(camera.x - place.x) + Math.abs(camera.y - place.y);
  const [own] = (data.cameras ?? []).flatMap((camera) => camera ?? []).sort((a, b) => awayFrom(a) - awayFrom(b));
  if (own) [data.camera, data.cameras] = [own, undefined];
}

/** Draws the scene that a run is in, and leaves the run with a camera that is of no further use. */
export function cameraScenery(engine: Engine, place: Place, places: Point[], step: number): Scenery | undefined {
  const { camera } = engine.stage.data;
  const projection = camera && (projectionOfObject(engine, place) ?? projectionOfDrawing(engine, camera, place, step));
  if (!projection) return undefined;
  const { width, height } = screenOf(engine.definition);
  const points = places.map((each) => project(projection, each));
  const reached = boxAround(points);
  const contents = contentsOf(engine);
  const hasTiles = engine.stage.data.objects.some((object) => object instanceof Tiles);
  const known = camera.bounds ?? boxAround(hasTiles ? contents : [...contents, grown(reached, width / 4, height / 4)]);
  // A fall into a pit ends a little outside the level, and is marked at its edge.
  const nearby = grown(known, width / 2, height / 2);
  const level = boxAround([known, ...points.filter((point) => !holds(nearby, point))]);
  const extent = cropped(level, reached, { x: 0, y: 0, width, height });
  const zoom = [1, 1 / 2, LEAST_ZOOM].find(
    (each) => Math.ceil((extent.width * each) / width) * Math.ceil((extent.height * each) / height) <= MOST_PANES,
  );
  if (!zoom || !(extent.width > 0 && extent.height > 0)) return undefined;

  // A screen at a time and not all at once, because games draw only what they reckon a screen can show.
  const panes: Pane[] = [];
  for (let y = extent.y; y < extent.y + extent.height; y += height / zoom) {
    for (let x = extent.x; x < extent.x + extent.width; x += width / zoom) {
      const box = { x, y, width: width / zoom, height: height / zoom };
      const { spans } = aim(engine, centerOf(box), zoom);
      const frame = frameOf(engine);
      const commands = frame.commands.filter((command, i) =>
        i < (spans[0]?.[0] ?? 0) ? isBackdrop(command, frame, extent) : spans.some(([from, to]) => i >= from && i < to),
      );
      panes.push({ box, drawing: { background: frame.background, commands } });
    }
  }
  return panes.some(({ drawing }) => drawing.commands.length > 0) ? { ...projection, extent, panes } : undefined;
}
