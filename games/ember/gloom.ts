import { centerOf, drawnPositionOf, overlaps, radialGradient, type Screen } from "tickwright";
import { ROOMS } from "./mountain.js";
import type { Ember } from "./types.js";

const GLOOM = ["#fff", "#eee8f0", "#b4b0d0", "#8582b0", "#7270a4"];

/** Deep in the mountain, the cave behind is dimmer far from the hero. A terminal has no shades to spare for that. */
export function drawGloom({ state: { hero } }: Ember, screen: Screen): void {
  if (screen.scale < 0.5) return;
  const gloom = radialGradient(
    centerOf({ ...drawnPositionOf(screen, hero), width: hero.width, height: hero.height }),
    220,
    GLOOM,
  );
  for (const room of ROOMS) {
    if (room.skyRows || !overlaps(room, screen.visible)) continue;
    screen.colored({ blend: "multiply" }, () => screen.rect(room.x, room.y, room.width, room.height, gloom));
  }
}
