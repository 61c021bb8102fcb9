import type { Box, Point } from "../core/geometry.js";
import type { Entity } from "../core/objects.js";
import type { Coloring, Screen, Shading } from "../core/screen.js";
import type { Stage } from "../core/stage.js";
import { PATH } from "../core/sweep.js";
import type { Placing } from "./commands.js";
import type { DrawList } from "./draw-list.js";
import { color } from "./placing.js";

/** What a camera followed on the last tick, where that ended up, and how far it had come. */
export interface Followed extends Point {
  object: Box;
  step: Point | undefined;
}

/** The scene that is being drawn, at a moment between two ticks. */
export interface Shot {
  stage: Stage;
  /** How far that is from the tick before to the last one. */
  alpha: number;
  followed: Followed | undefined;
  /** The objects that are flashing. */
  white: Set<unknown> | undefined;
  tickMs: number;
  /** That of the scene, or of the screen, whichever the object being drawn is in. */
  placing?: Placing;
}

/** What each screen is drawing, for an object that needs more of its scene than itself. */
export const shots = /* @__PURE__ */ new WeakMap<Screen, Shot>();

/** Writes where the object at an index is shown into a point. */
export function shownAt({ stage, alpha, followed }: Shot, index: number, into: Point): Point {
  const { data, paths, moved, glides } = stage;
  const object = data.objects[index];
  let { x, y } = object;
  if (alpha < 1 && object === followed?.object && followed.step) {
    // The camera moves smoothly however this was moved, so this must too, or it would shake.
    x -= followed.step.x * (1 - alpha);
    y -= followed.step.y * (1 - alpha);
  } else if (alpha < 1 && index < moved) {
    // Only motion is smoothed, with any small push that a contact then gave. After a jump, it shows where it is.
    const at = index * PATH;
    const glide = glides.size > 0 ? glides.get(object) : undefined;
    if (Math.abs(x - paths[at + 2]) <= Math.abs(object.width) / 2) x -= (x - paths[at] + (glide?.x ?? 0)) * (1 - alpha);
    if (Math.abs(y - paths[at + 3]) <= Math.abs(object.height) / 2)
      y -= (y - paths[at + 1] + (glide?.y ?? 0)) * (1 - alpha);
  }
  into.x = x;
  into.y = y;
  return into;
}

const place = { x: 0, y: 0 };

// A function that has a closure in it allocates on every call, so this one is apart.
const drawOwn = (screen: DrawList, object: Entity, at: Point): void => screen.group(at, () => object.draw?.(screen));

function drawPlain(screen: DrawList, object: Entity, x: number, y: number): void {
  const { sprite, width, height } = object;
  if (object.draw !== undefined) drawOwn(screen, object, { x, y });
  else if (sprite?.paint !== undefined) sprite.paint(screen, x, y, width, height);
  else if (object.hitbox === "circle") screen.circle(x + width / 2, y + height / 2, width / 2, object.color);
  else screen.rect(x, y, width, height, object.color);
}

export function drawObject(screen: DrawList, shot: Shot, index: number): void {
  const object: Entity & Coloring & { shader?: Shading } = shot.stage.data.objects[index];
  if (object.dead || object.visible === false) return;
  const { x, y } = shownAt(shot, index, place);
  const { rotation, scale, opacity, flipX, flipY, tint, blend, shader, width, height } = object;
  const white = shot.white?.has(object);
  if (!(rotation || flipX || flipY || tint || blend || shader || white) && scale === undefined && opacity === undefined)
    return drawPlain(screen, object, x, y);
  if (scale === 0) return;
  // As `group` does, but with nothing more made than the placing, since a frame may have tens of thousands.
  const outer = screen.placing;
  const placing = (screen.placing = screen.placingFor(x + width / 2, y + height / 2, object));
  if (white) placing.white = true;
  if (object.draw === undefined) color(placing, object);
  if (shader) placing.shaded = shader["@shade"]?.(placing, width, height, screen.timeMs);
  drawPlain(screen, object, -width / 2, -height / 2);
  screen.placing = outer;
}
