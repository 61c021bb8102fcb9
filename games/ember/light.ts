import { centerOf, overlaps, placeOf, radialGradient, type Screen } from "tickwright";
import { ROOMS } from "./mountain.js";
import type { Ember } from "./types.js";

const WARMTH = ["#ff9a4058", "#ff9a4028", "#ff9a400c", "#ff9a4000"];
const GLOOM = ["#fff", "#eee8f0", "#b4b0d0", "#8582b0", "#7270a4"];

/** Light round a flame, or round something that shines in other colours. */
export function drawGlow(screen: Screen, x: number, y: number, radius: number, colors = WARMTH): void {
  const flicker = screen.reducedMotion ? 0 : Math.abs((((screen.timeMs + screen.sinceEndMs) / 260) % 2) - 1);
  const reach = radius + flicker;
  // In a terminal the flame is a few pixels, which a full glow would drown.
  const tint = screen.scale < 0.5 ? "#808080" : undefined;
  screen.colored({ tint, blend: "add" }, () => screen.circle(x, y, reach, radialGradient({ x, y }, reach, colors)));
}

/** Deep in the mountain, the cave behind is dimmer far from the hero. A terminal has no shades to spare for that. */
export function drawGloom({ state: { hero } }: Ember, screen: Screen): void {
  if (screen.scale < 0.5) return;
  const gloom = radialGradient(
    centerOf({ ...placeOf(screen, hero), width: hero.width, height: hero.height }),
    220,
    GLOOM,
  );
  for (const room of ROOMS) {
    if (room.skyRows || !overlaps(room, screen.visible)) continue;
    screen.colored({ blend: "multiply" }, () => screen.rect(room.x, room.y, room.width, room.height, gloom));
  }
}
