import type { World } from "../../core/game.js";
import type { Point } from "../../core/geometry.js";
import { cos, sin } from "../../core/maths.js";
import { createRandom } from "../../core/random.js";
import type { VisualEffect } from "../../graphics/director.js";

/** How a burst of particles looks. */
export interface BurstOptions {
  /** The default is 16. */
  count?: number;
  colors?: readonly string[];
  /** The fastest that one flies, in pixels a second. The default is 100. */
  speed?: number;
  /** The side of one, which shrinks as it ages. The default is 3. */
  size?: number;
  /** The longest that one lasts. The default is 500. */
  durationMs?: number;
  gravity?: number;
  /** The middle of their directions, in radians clockwise from the right, and how wide they fan out. */
  angle?: number;
  spread?: number;
}

/**
 * Throws out particles from a point. They are only for show: the state, and its random numbers, never know.
 * @example burst(game, enemy, { count: 12, colors: ["gold", "red"] });
 */
export function burst(world: World, { x, y }: Point, options: BurstOptions = {}): void {
  const {
    count = 16,
    colors = ["#fff"],
    speed = 100,
    size = 3,
    durationMs = 500,
    gravity = 0,
    angle = 0,
    spread = 2 * Math.PI,
  } = options;
  world.output<VisualEffect>({
    type: "particles",
    sceneId: world.sceneId,
    durationMs,
    colors,
    // Each is worked out afresh from its age, so there is nothing to keep between frames.
    draw(screen, ageMs, seed) {
      const random = createRandom(seed);
      const seconds = ageMs / 1000;
      for (let i = 0; i < count; i++) {
        const heading = angle + spread * random.range(-0.5, 0.5);
        const age = ageMs / (durationMs * random.range(0.5, 1));
        const distance = speed * random.range(0.25, 1) * seconds * (1 - age / 2);
        const side = size * (1 - age);
        const top = y + sin(heading) * distance + (gravity * seconds * seconds) / 2;
        // Where one would be far below a pixel, as in a terminal, only a few are shown.
        if (age < 1 && (size * screen.scale > 0.7 || i % 3 === 0)) {
          screen.rect(x + cos(heading) * distance - side / 2, top - side / 2, side, side, colors[i % colors.length]);
        }
      }
    },
  });
}
