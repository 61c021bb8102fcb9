import { radialGradient, type Screen } from "tickwright";

const WARMTH = ["#ff9a4058", "#ff9a4028", "#ff9a400c", "#ff9a4000"];

/** Light round a flame, or round something that shines in other colours. */
export function drawGlow(screen: Screen, x: number, y: number, radius: number, colors = WARMTH): void {
  const flicker = screen.reducedMotion ? 0 : Math.abs((((screen.timeMs + screen.sinceEndMs) / 260) % 2) - 1);
  const reach = radius + flicker;
  // In a terminal the flame is a few pixels, which a full glow would drown.
  const tint = screen.scale < 0.5 ? "#808080" : undefined;
  screen.colored({ tint, blend: "add" }, () => screen.circle(x, y, reach, radialGradient({ x, y }, reach, colors)));
}
