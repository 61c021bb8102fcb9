// The flame, the clock and the rest of what lies over the night.
import { angleTo, centerOf, clamp, distance, drawBar, linearGradient, radialGradient, type Screen } from "tickwright";
import { icons } from "./art/icons.js";
import { BLOOD, BONE, COLORS, DIM, GOLD, ICE, INK, VIOLET } from "./art/palette.js";
import { isCoarse } from "./art/pixels.js";
import { Snuffer } from "./boss.js";
import { BREEDS } from "./foes.js";
import { CHARMS, rankOf } from "./gifts.js";
import { shownMiddle } from "./glints.js";
import { gemsToLeave } from "./loot.js";
import type { Vigil } from "./state.js";
import { Lamp, Pickup } from "./things.js";
import { type CharmName, HEIGHT, HOUR_MS, NIGHT_MS, WIDTH } from "./types.js";
import { WEAPONS } from "./weapons.js";

const MIDDLE = WIDTH / 2;
const BANNER_MS = 3600;
const FLAME = linearGradient({ x: 18, y: 0 }, { x: 98, y: 0 }, [COLORS.r, COLORS.s, GOLD, COLORS.z]);
const GEMS = linearGradient({ x: 0, y: 0 }, { x: WIDTH, y: 0 }, [COLORS.u, ICE, COLORS.e]);
const EDGES = radialGradient({ x: MIDDLE, y: HEIGHT / 2 }, 235, ["#fff0", "#fff0", "#ffffff20", "#fff"]);

/** The time of night, which stops short of five until the dawn is won. */
export function clockOf({ timeMs, state }: Vigil): string {
  const minutes = state.dawnAtMs === undefined ? Math.floor((60 * Math.min(timeMs, NIGHT_MS - 1)) / HOUR_MS) : 300;
  return `${Math.floor(minutes / 60) || 12}:${String(minutes % 60).padStart(2, "0")} am`;
}

/** The corners are dark, and redden with a bite or a failing flame. */
function drawEdges(game: Vigil, screen: Screen): void {
  const { hero, dawnAtMs } = game.state;
  if (isCoarse(screen) || dawnAtMs !== undefined) return;
  const wash = (tint: string, opacity: number): void =>
    screen.group({ opacity }, () => screen.colored({ tint }, () => screen.rect(0, 0, WIDTH, HEIGHT, EDGES)));
  wash(INK, 0.7);
  const failing = 1 - (3.3 * hero.flame) / hero.fullFlame;
  if (failing > 0 && game.outcome === "playing") wash(COLORS.r, 0.2 + 0.5 * failing);
}

function drawStatus(game: Vigil, screen: Screen): void {
  const { hero, gems, level, kills, pennies } = game.state;
  const coarse = isCoarse(screen);
  const share = hero.flame / hero.fullFlame;
  if (coarse) for (const y of [0, HEIGHT - 19]) screen.rect(0, y, WIDTH, 19, INK);
  drawBar(screen, { x: 0, y: 0, width: WIDTH, height: coarse ? 5 : 3 }, gems / gemsToLeave(level), {
    color: GEMS,
    background: INK,
  });
  drawBar(screen, { x: 17, y: 10, width: 82, height: 8 }, share, { color: FLAME, background: COLORS.m, stroke: INK });
  screen.text(`Lv ${level}`, 104, 10, { color: ICE, outline: INK });
  screen.text(clockOf(game), MIDDLE, 10, { color: BONE, outline: INK, align: "center" });
  screen.text(coarse ? `${kills} slain` : kills, WIDTH - 58, 10, { color: BONE, outline: INK, align: "right" });
  screen.text(coarse ? `${pennies}p` : pennies, WIDTH - 15, 10, { color: GOLD, outline: INK, align: "right" });
  if (coarse) return;
  screen.sprite(icons.flame, 6, 8);
  screen.sprite(icons.skull, WIDTH - 56, 9.5);
  screen.sprite(icons.penny, WIDTH - 13, 10);
}

function drawGifts({ state }: Vigil, screen: Screen): void {
  if (isCoarse(screen)) {
    screen.text(state.weapons.map(({ name, rank }) => `${WEAPONS[name].name} ${rank}`).join("  "), 4, HEIGHT - 14, DIM);
    return;
  }
  const charms = (Object.keys(CHARMS) as CharmName[]).filter((name) => state.charms[name] > 0);
  const slots = [
    ...state.weapons.map(({ name }, i) => ({ gift: name, x: 5 + 18 * i })),
    ...charms.map((name, i) => ({ gift: name, x: WIDTH - 21 - 18 * i })),
  ];
  for (const { gift, x } of slots) {
    const icon = icons[gift];
    screen.rect(x, HEIGHT - 23, 16, 19, `${INK}b0`);
    screen.sprite(icon, x + Math.floor(8 - icon.width / 2), HEIGHT - 15 - Math.floor(icon.height / 2));
    for (let pip = 0; pip < rankOf(state, gift); pip++) screen.rect(x + 1 + 3 * pip, HEIGHT - 7, 2, 2, GOLD);
  }
}

/** Marks at the screen's edge, toward the boss, caskets and the nearest lamp that has oil. */
function drawPointers(game: Vigil, screen: Screen): void {
  const { camera, state, all } = game;
  if (!camera) return;
  const far = (lamp: Lamp): number => distance(lamp, state.hero);
  const lamps = all(Lamp).filter((lamp) => lamp.burning.ready(game));
  for (const target of [
    ...lamps.sort((a, b) => far(a) - far(b)).slice(0, 1),
    ...all(Pickup).filter(({ loot }) => loot === "casket"),
    ...all(Snuffer),
  ]) {
    const [x, y] = [centerOf(target).x - camera.x, centerOf(target).y - camera.y];
    if (Math.abs(x) < MIDDLE && Math.abs(y) < HEIGHT / 2) continue;
    const beyond = Math.max(Math.abs(x) / (MIDDLE - 8), Math.abs(y) / (HEIGHT / 2 - 30));
    const place = { x: MIDDLE + x / beyond, y: HEIGHT / 2 + y / beyond };
    const color = target instanceof Lamp ? ICE : target instanceof Pickup ? GOLD : VIOLET;
    if (isCoarse(screen))
      screen.text(Math.abs(x) > Math.abs(y) ? "←→"[+(x > 0)] : "↑↓"[+(y > 0)], place.x, place.y, color);
    else
      screen.group({ ...place, rotation: angleTo(camera, target) }, () =>
        screen.polygon(
          [
            [4, 0],
            [-3, -3.5],
            [-1, 0],
            [-3, 3.5],
          ],
          color,
        ),
      );
  }
}

function drawBoss({ state: { boss } }: Vigil, screen: Screen): void {
  if (!boss || boss.dead) return;
  const coarse = isCoarse(screen);
  const box = coarse
    ? { x: WIDTH - 104, y: HEIGHT - 14, width: 100, height: 9 }
    : { x: MIDDLE - 80, y: HEIGHT - 12, width: 160, height: 7 };
  drawBar(screen, box, boss.health / BREEDS.snuffer.health, { color: VIOLET, background: COLORS.P, stroke: INK });
  if (coarse) screen.text("The Snuffer", box.x - 5, box.y, { color: VIOLET, align: "right" });
  else screen.text("The Snuffer", MIDDLE, box.y - 10, { color: VIOLET, outline: INK, align: "center" });
}

function drawBanner({ state: { banner }, scenes }: Vigil, screen: Screen): void {
  if (!banner || scenes.current !== "game") return;
  const ageMs = screen.timeMs - banner.atMs;
  const opacity = clamp(Math.min(ageMs, BANNER_MS - ageMs) / 400, 0, 1);
  if (opacity === 0) return;
  screen.group({ opacity }, () => {
    screen.rect(
      40,
      37,
      WIDTH - 80,
      15,
      linearGradient({ x: 40, y: 0 }, { x: WIDTH - 40, y: 0 }, [`${INK}00`, `${INK}c0`, `${INK}c0`, `${INK}00`]),
    );
    screen.text(banner.text, MIDDLE, 41, { color: COLORS.z, outline: INK, align: "center" });
  });
}

/** A player in a crowd looks only at the hero, so a failing flame is shown there too. In a terminal, so is the hero. */
export function drawHeroMark({ state: { hero, dawnAtMs }, outcome }: Vigil, screen: Screen): void {
  const share = hero.flame / hero.fullFlame;
  const { x, y } = shownMiddle(screen, hero);
  if (isCoarse(screen)) {
    const dot = 1 / screen.scale;
    screen.rect(x - 2.5 * dot, y - 2.5 * dot, 5 * dot, 5 * dot, `${INK}70`);
    screen.rect(x - 1.5 * dot, y - 1.5 * dot, 3 * dot, 3 * dot, share < 0.3 ? BLOOD : GOLD);
    screen.rect(x - 0.5 * dot, y - 0.5 * dot, dot, dot, "#fff");
    return;
  }
  if (share > 0.6 || dawnAtMs !== undefined || outcome !== "playing") return;
  const box = { x: x - 8, y: y + 10, width: 16, height: 2 };
  drawBar(screen, box, share, { color: share < 0.3 ? BLOOD : GOLD, background: INK });
}

export function drawHud(game: Vigil, screen: Screen): void {
  drawEdges(game, screen);
  if (game.outcome !== "playing") return;
  if (game.state.dawnAtMs === undefined) drawPointers(game, screen);
  for (const draw of [drawStatus, drawGifts, drawBoss, drawBanner]) draw(game, screen);
}
