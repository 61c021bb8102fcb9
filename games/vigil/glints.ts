// What can be seen in the dark. A terminal has too few pixels for eyes, so there the whole of a foe glints faintly.
import {
  centerOf,
  clamp,
  distance,
  drawnPositionOf,
  type Entity,
  hypot,
  overlaps,
  type Point,
  radialGradient,
  type Screen,
} from "tickwright";
import { foeArt } from "./art/figures.js";
import { COLORS } from "./art/palette.js";
import { isCoarse } from "./art/pixels.js";
import { Foe } from "./foes.js";
import type { Vigil } from "./state.js";
import { Lamp, Pickup } from "./things.js";

const HALO = radialGradient({ x: 0, y: 0 }, 13, ["#ffd88a90", "#ff9a4020", "#ff9a4000"]);

/** The middle of an object, where this frame shows it. */
export const shownMiddle = (screen: Screen, object: Entity): Point =>
  centerOf({ ...drawnPositionOf(screen, object), width: object.width, height: object.height });

function drawFinds({ all }: Vigil, screen: Screen): void {
  for (const { sprite, x, y } of [...all(Pickup).filter(({ loot }) => loot !== "gem"), ...all(Lamp)])
    screen.sprite(sprite, x, y);
}

function drawEyes({ all, state: { hero, lantern } }: Vigil, screen: Screen): void {
  const { visible } = screen;
  for (const foe of all(Foe)) {
    const opacity = clamp((distance(foe, hero) - 0.55 * lantern.radius) / 30, 0, isCoarse(screen) ? 0.35 : 1);
    if (opacity === 0 || !overlaps(foe, visible)) continue;
    const { glint } = foeArt[foe.breed];
    screen.group({ ...shownMiddle(screen, foe), flipX: foe.flipX, opacity }, () =>
      screen.sprite(glint, -glint.width / 2, -glint.height / 2),
    );
  }
}

function drawTwinkles({ all }: Vigil, screen: Screen): void {
  for (const pickup of all(Pickup)) {
    if (pickup.pull) continue;
    const { x, y } = centerOf(pickup);
    const color = pickup.loot === "gem" ? COLORS.e : COLORS.z;
    screen.rect(x - 0.5, y - 1, 1, 1, color);
    if (screen.reducedMotion || (screen.timeMs + screen.sinceEndMs + 97 * x + 53 * y) % 2600 > 130) continue;
    screen.rect(x - 2.5, y - 1, 5, 1, color);
    screen.rect(x - 0.5, y - 3, 1, 5, color);
  }
}

/** The line that the boss is about to charge along. */
function drawWarning({ state: { boss } }: Vigil, screen: Screen): void {
  if (!boss?.course || boss.dead || hypot(boss.vx, boss.vy) > 20) return;
  const { x, y } = centerOf(boss);
  screen.line(x, y, x + 160 * boss.course.x, y + 160 * boss.course.y, "#ff4d5e48", boss.width);
}

export function drawGlints(game: Vigil, screen: Screen): void {
  const { hero, lantern, dawnAtMs } = game.state;
  drawWarning(game, screen);
  if (dawnAtMs !== undefined) return;
  (isCoarse(screen) ? drawFinds : drawTwinkles)(game, screen);
  drawEyes(game, screen);
  const { x, y } = shownMiddle(screen, hero);
  screen.group({ x: x + lantern.x, y: y + 3, scale: Math.min(1, lantern.radius / 130) }, () =>
    screen.colored({ blend: "add" }, () => screen.circle(0, 0, 13, HALO)),
  );
}
