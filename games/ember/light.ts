import type { Screen } from "tickwright";

/** Rings of warm light round a flame. */
export function drawGlow(screen: Screen, x: number, y: number, radius: number): void {
  const flicker = screen.reducedMotion ? 0 : Math.abs(((screen.timeMs / 260) % 2) - 1);
  for (const share of [1, 0.7, 0.42]) screen.circle(x, y, radius * share + flicker, "#ff9a400f");
}
