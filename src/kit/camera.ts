import type { View, World } from "../core/game.js";
import { type Box, centerOf, type Point } from "../core/geometry.js";
import { engineKind } from "../core/kinds.js";
import { clamp, lerp, pow, sin } from "../core/maths.js";
import type { Screen } from "../core/screen.js";
import type { VisualEffect } from "../graphics/director.js";
import { aimOf, type CameraFraming, type Frame, frameFor } from "./framing.js";

/** How a camera starts. All but its `CameraFraming` are also fields, to change at any time. */
export type CameraOptions = Partial<Pick<Camera, "x" | "y" | "zoom" | "follow" | "bounds" | "lagMs">> & CameraFraming;

/**
 * Shows part of a scene that is larger than the screen. Give it to `game.camera`.
 * @example game.camera = new Camera({ follow: hero, zoom: 2, lagMs: 80 });
 */
export class Camera implements View {
  /** @internal */
  static readonly registered: unknown = /* @__PURE__ */ engineKind(
    "Camera",
    this,
    "x y zoom follow bounds lagMs screen moved @framing?",
  );
  /** The place in the scene that is in the middle of the screen. */
  x = 0;
  y = 0;
  /** How many times larger things look. */
  zoom = 1;
  /** What it keeps in the middle. */
  follow: Box | undefined = undefined;
  /** What it never looks outside of. */
  bounds: Box | undefined = undefined;
  /** How long it takes to close half of the gap to what it follows. */
  lagMs = 0;
  private screen = { x: 0, y: 0 };
  /** Where it was before and after the last tick, for drawing between ticks. */
  private moved: [from: Point, to: Point] | undefined = undefined;
  /** @internal */ declare "@framing"?: Frame;

  constructor(options: CameraOptions = {}) {
    const { deadZone, lookAhead, rooms, ...rest } = options;
    Object.assign(this, rest);
    if (deadZone || lookAhead || rooms) this["@framing"] = frameFor({ deadZone, lookAhead, rooms });
    const { bounds } = options;
    // A copy, because a map can serve as bounds, and has more in it than a box.
    if (bounds) this.bounds = { x: bounds.x, y: bounds.y, width: bounds.width, height: bounds.height };
  }

  /** @internal */
  track(world: World, { x, y, width, height } = { x: 0, y: 0, width: world.width, height: world.height }): void {
    const from = this.moved?.[1];
    const { follow, bounds } = this;
    this.screen = { x: x + width / 2, y: y + height / 2 };
    const share = from && this.lagMs > 0 ? 1 - pow(0.5, world.tickMs / this.lagMs) : 1;
    const view = { width: width / this.zoom, height: height / this.zoom };
    const aim = follow && (this["@framing"] ? aimOf(this["@framing"], follow, view, world.tickMs) : centerOf(follow));
    for (const [axis, size] of [
      ["x", "width"],
      ["y", "height"],
    ] as const) {
      if (aim) this[axis] = lerp(this[axis], aim[axis], share);
      if (!bounds) continue;
      const half = Math.min(view[size] / 2, bounds[size] / 2);
      this[axis] = clamp(this[axis], bounds[axis] + half, bounds[axis] + bounds[size] - half);
    }
    const to = { x: this.x, y: this.y };
    this.moved = [from ?? to, to];
  }

  /** @internal */
  show(screen: Screen, alpha: number, draw: () => void): void {
    const [from, to] = this.moved ?? [this, this];
    const offset = (axis: "x" | "y", size: number): number => {
      const at = this[axis] - (to[axis] - from[axis]) * (1 - alpha);
      // Whole pixels of the display, or tiles would shimmer as they scroll.
      return Math.round((size / 2 - at * this.zoom) * screen.scale) / screen.scale;
    };
    screen.group({ x: offset("x", screen.width), y: offset("y", screen.height), scale: this.zoom }, draw);
  }

  /** The place in the scene that a point of the screen shows, such as the pointer. */
  toWorld({ x, y }: Point): Point {
    return { x: this.x + (x - this.screen.x) / this.zoom, y: this.y + (y - this.screen.y) / this.zoom };
  }
}

/**
 * Shakes the scene by up to `pixels`, fading out. It needs no camera, and changes nothing in the state.
 * @example shake(game, 3, 200);
 */
export function shake(world: World, pixels: number, durationMs = 250): void {
  world.output<VisualEffect>({
    type: "shake",
    sceneId: world.sceneId,
    durationMs,
    offset(ageMs) {
      const reach = pixels * (1 - ageMs / durationMs);
      return { x: reach * sin(ageMs * 0.11 + 1), y: reach * sin(ageMs * 0.157) };
    },
  });
}
