// The picture behind the title and the shop.
import { cos, createRandom, Emitter, linearGradient, radialGradient, type Screen, sin } from "tickwright";
import { foeArt, heroArt } from "./art/figures.js";
import { COLORS, FIRE, INK } from "./art/palette.js";
import { isCoarse } from "./art/pixels.js";
import { stoneArt } from "./art/scenery.js";
import type { Vigil } from "./state.js";
import { HEIGHT, WIDTH } from "./types.js";

const SKY = linearGradient({ x: 0, y: 0 }, { x: 0, y: 170 }, ["#0d0b20", "#1b1840", "#34285e", "#6b3f78"]);
const MIST = linearGradient({ x: 0, y: 140 }, { x: 0, y: 196 }, ["#8a6aa800", "#8a6aa848", "#8a6aa800"]);
const MOON = { x: 58, y: 84 };
const LANTERN = { x: 111, y: 169 };
const random = createRandom(3);
const STARS = Array.from({ length: 80 }, () => ({ x: random.int(0, WIDTH), y: random.int(0, 130) }));

const farHill = (x: number): number => Math.round(146 + 9 * sin(x / 47 + 3.4) + 3 * sin(x / 19));
const nearHill = (x: number): number => Math.round(194 - 12 * cos((x - 100) / 62) + sin(x / 9));

/** The chapel, as the x, y, width and height of each of its blocks. */
const CHAPEL = [
  [34, 118, 52, 30],
  [64, 96, 16, 24],
  [71, 66, 2, 14],
  [68, 69, 8, 2],
  ...Array.from({ length: 9 }, (_, i) => [71 - i, 78 + 2 * i, 2 + 2 * i, 2]),
  ...Array.from({ length: 10 }, (_, i) => [41 - i, 108 + i, 24 + i, 1]),
];

function drawHill(screen: Screen, heightAt: (x: number) => number, color: string): void {
  for (let x = 0; x < WIDTH; x += 2) screen.rect(x, heightAt(x), 2, HEIGHT - heightAt(x), color);
}

function drawSky(screen: Screen, timeMs: number): void {
  screen.rect(0, 0, WIDTH, 160, SKY);
  for (const [i, { x, y }] of STARS.slice(0, isCoarse(screen) ? 0 : undefined).entries())
    screen.rect(x, y, 1, 1, sin(timeMs / 600 + 7 * i) > 0.7 ? COLORS.w : "#6f68a8");
  screen.circle(MOON.x, MOON.y, 80, radialGradient(MOON, 80, ["#d0f7f570", "#8fa8f024", "#8fa8f000"]));
  for (let y = -28; y < 28; y++) {
    const half = Math.round(Math.sqrt(28 * 28 - (y + 0.5) ** 2));
    screen.rect(MOON.x - half, MOON.y + y, 2 * half, 1, "#e9ecdc");
  }
  for (const [x, y, size] of [
    [-17, -12, 9],
    [-4, -21, 5],
    [-20, 5, 5],
    [-7, 2, 7],
    [17, -9, 4],
  ]) {
    screen.rect(MOON.x + x, MOON.y + y + 1, size, size - 2, "#cfd4cf");
    screen.rect(MOON.x + x + 1, MOON.y + y, size - 2, size, "#cfd4cf");
  }
  screen.colored({ tint: "#201a3c" }, () => {
    for (let i = 0; i < 4; i++) {
      const [x, y] = [
        ((timeMs / (38 + 5 * i) + 30 + 97 * i) % (WIDTH + 40)) - 20,
        72 + 9 * i + 7 * sin(timeMs / 500 + i),
      ];
      const bat = foeArt.bat.frames[Math.floor(timeMs / 150 + i) % 2];
      // Without the shadow that it has in the yard.
      screen.clip({ x, y, width: bat.width, height: bat.height - 2 }, () => screen.sprite(bat, x, y));
    }
  });
}

export function drawSkyline({ profile }: Vigil, screen: Screen): void {
  const timeMs = screen.reducedMotion ? 0 : screen.timeMs;
  const { cross, headstone, cracked, pillar } = stoneArt;
  drawSky(screen, timeMs);
  for (const [x, y, width, height] of CHAPEL) screen.rect(x, y, width, height, "#1f1a3e");
  for (const [x, y] of [
    [42, 124],
    [53, 124],
    [70, 101],
  ])
    screen.rect(x, y, 4, 8, COLORS.s);
  drawHill(screen, farHill, "#1f1a3e");
  screen.colored({ tint: "#322b58" }, () => {
    for (let x = 104; x < WIDTH; x += 23) screen.sprite([cross, headstone, cracked][x % 3], x, farHill(x + 6) - 11);
  });
  screen.rect(0, 140, WIDTH, 56, MIST);
  for (const [i, x] of [12, 158, 181, 139, 40].entries())
    if (!isCoarse(screen) && sin(timeMs / 900 + 2 * i) < 0.9)
      screen.sprite(foeArt[i % 2 ? "ghoul" : "skeleton"].glint, x, 152 + ((7 * i) % 16));
  for (const [stone, x, tint] of [
    [pillar, 4, "#54507e"],
    [cross, 46, "#a88484"],
    [headstone, 136, "#e0a884"],
    [cracked, 178, "#6a5a80"],
  ] as const)
    screen.colored({ tint }, () =>
      screen.sprite(stone, x, nearHill(x + 12) + 8 - 2 * stone.height, 2 * stone.width, 2 * stone.height),
    );
  drawHill(screen, nearHill, INK);
  const [hero] = heroArt[profile.heroes[profile.heroes.length - 1]].frames;
  screen.sprite(hero, LANTERN.x - 23, LANTERN.y - 21, 2 * hero.width, 2 * hero.height);
  const radius = 62 + 2 * sin(timeMs / 130);
  screen.colored({ blend: "add" }, () =>
    screen.circle(
      LANTERN.x,
      LANTERN.y + 3,
      radius,
      radialGradient({ ...LANTERN, y: LANTERN.y + 3 }, radius, ["#ffb45e80", "#f47b3030", "#f47b3010", "#f47b3000"]),
    ),
  );
}

export function addEmbers({ add }: Vigil): void {
  add(
    new Emitter({
      ...LANTERN,
      rate: 7,
      durationMs: 2600,
      speed: 20,
      angle: -1.3,
      spread: 0.8,
      size: 2,
      colors: FIRE,
      blend: "add",
    }),
  );
}
