// The night sky and the caves, in layers that slide past at different speeds.
import { type Box, clamp, createRandom, linearGradient, overlaps, type Point, type Screen, sin } from "tickwright";
import { drawGlow } from "./light.js";
import { Lift } from "./machines.js";
import { ROOMS } from "./mountain.js";
import { COLORS, CREAM, GOLD, THEMES, type Theme } from "./palette.js";
import { CELL, type Ember, HEIGHT, WIDTH } from "./types.js";

const sky = (colors: string[]) => linearGradient({ x: 0, y: 0 }, { x: 0, y: 132 }, colors);
const NIGHT = sky(["#14122e", "#1a173a", "#211c47", "#2b2253", "#38295e", "#4a3168", "#613a70", "#7d4674"]);
const DAWN = sky(["#35357a", "#4d4190", "#734d9c", "#a35a9a", "#d66f8b", "#f5917a", "#ffb677", "#ffd98c"]);
const RIDGES = [
  { color: "#43336b", top: 112, height: 26, pace: 0.06 },
  { color: "#302757", top: 134, height: 20, pace: 0.14 },
  { color: "#201c40", top: 158, height: 12, pace: 0.3 },
];
const random = createRandom(12);
const STARS = Array.from({ length: 60 }, () => ({ x: random.int(0, WIDTH), y: random.int(0, 110) }));

const zigzag = (x: number): number => Math.abs((((x % 2) + 2) % 2) - 1) * 2 - 1;
const crags = (x: number): number => 0.65 * zigzag(x / 53) + 0.3 * zigzag(x / 21 + 0.4) + 0.1 * zigzag(x / 8);

/** `dawn` goes from 0 to 1, and lights the far beacons as it does. */
export function drawSky(screen: Screen, scrollX: number, dawn: number): void {
  screen.rect(0, 0, WIDTH, HEIGHT, NIGHT);
  // In a terminal a star is as big as a gem, so there are few.
  for (const [i, { x, y }] of STARS.slice(0, screen.scale < 0.5 ? 10 : undefined).entries())
    screen.rect(x, y, 1, 1, screen.reducedMotion || sin(screen.timeMs / 700 + i) < 0.6 ? "#8d86c2" : CREAM);
  drawGlow(screen, 296, 42, 34, ["#fff4d660", "#fff4d618", "#fff4d600"]);
  screen.circle(296, 42, 12, "#efe6cf");
  screen.circle(292, 39, 3, "#d3c9bd");
  screen.circle(300, 47, 2, "#d3c9bd");
  if (dawn > 0) screen.group({ opacity: dawn }, () => screen.rect(0, 0, WIDTH, HEIGHT, DAWN));
  for (const [layer, { color, top, height, pace }] of RIDGES.entries()) {
    const shift = Math.round(scrollX * pace) + layer * 137;
    const yAt = (x: number): number => Math.round(top + height * crags(x + shift));
    const outline = Array.from({ length: WIDTH / 2 + 1 }, (_, i) => [2 * i, yAt(2 * i)] as const);
    screen.polygon([...outline, [WIDTH, HEIGHT], [0, HEIGHT]], color);
    for (let x = 53 - (shift % 106); layer === 0 && x < WIDTH * dawn; x += 106) {
      drawGlow(screen, x, yAt(x) - 1, 8, ["#ffd257c0", "#ffd25700"]);
      screen.rect(x - 1, yAt(x) - 3, 2, 3, GOLD);
    }
  }
}

function drawCave(screen: Screen, cave: Box, view: Point, { air, built }: Theme): void {
  screen.rect(cave.x, cave.y, cave.width, cave.height, air[0]);
  for (const [layer, pace] of [0.3, 0.55].entries()) {
    const [shiftX, shiftY] = [view.x * pace, view.y * pace];
    const spacing = 84 + 54 * layer;
    for (let i = Math.floor(shiftX / spacing) - 1; i * spacing < shiftX + WIDTH + spacing; i++) {
      for (let j = Math.floor(shiftY / 6); j * 6 < shiftY + HEIGHT; j++) {
        const natural = 13 + 8 * sin(j / 5 + i * 2.3) + 3 * sin(j / 1.7 + i);
        const arched = [spacing / 2, spacing / 2, 30, 22, 17, 14, 12][(j + 9 * layer) % 22] ?? 10;
        const half = Math.round(built ? arched : natural);
        const [x, y] = [view.x + i * spacing - shiftX, view.y + j * 6 - shiftY];
        screen.rect(x - half, y, 2 * half + 0.5, 6.5, air[layer + 1]);
      }
    }
  }
}

export function drawFarBackdrop({ state, camera, timeMs }: Ember, screen: Screen): void {
  const dawn = state.litAtMs === undefined ? 0 : clamp((timeMs - state.litAtMs - 600) / 3500, 0, 1);
  if (state.room <= 1 || state.room >= ROOMS.length - 2) drawSky(screen, camera?.x ?? 0, dawn);
}

export function drawNearBackdrop({ all }: Ember, screen: Screen): void {
  for (const room of ROOMS) {
    const sky = (room.skyRows ?? 0) * CELL;
    const cave = { x: room.x, y: room.y + sky, width: room.width, height: room.height - sky };
    const view = screen.visible;
    // The next room's backdrop may be in view too.
    if (overlaps(cave, view)) screen.clip(cave, () => drawCave(screen, cave, view, THEMES[room.theme]));
  }
  for (const { from, to, width } of all(Lift)) {
    screen.line(from.x + width / 2, from.y + 3, to.x + width / 2, to.y + 3, COLORS.G);
    for (const { x, y } of [from, to]) screen.circle(x + width / 2, y + 3, 2.5, COLORS.g);
  }
}
