// The sunrise, and the reckoning after either ending.
import { clamp, drawPanel, ease, linearGradient, type Screen, sin } from "tickwright";
import { BONE, DIM, GOLD, ICE, INK, PANEL } from "./art/palette.js";
import { isCoarse } from "./art/pixels.js";
import { clockOf } from "./hud.js";
import type { Vigil } from "./state.js";
import { DAWN_MS, HEIGHT, WIDTH } from "./types.js";

const MIDDLE = WIDTH / 2;
const SUN = { x: WIDTH + 140, y: -45 };
const RAY = linearGradient({ x: 120, y: 0 }, { x: 560, y: 0 }, ["#ffc86060", "#ff984020", "#ff6a5000"]);

export function drawSunrise({ state: { dawnAtMs } }: Vigil, screen: Screen): void {
  if (dawnAtMs === undefined) return;
  const ageMs = screen.timeMs + screen.sinceEndMs - dawnAtMs;
  screen.colored({ blend: "add" }, () => {
    for (let i = 0; i < 7; i++) {
      const sway = screen.reducedMotion ? 0 : sin(ageMs / 1900 + 2.1 * i);
      const [rotation, half] = [2.3 + 0.125 * i + 0.025 * sway, 14 + 7 * (i % 3) + 5 * sway];
      const opacity = clamp((2 * ageMs) / DAWN_MS - 0.1 * i, 0, 1);
      screen.group({ ...SUN, rotation, opacity }, () =>
        screen.polygon(
          [
            [0, 0],
            [560, -half],
            [560, half],
          ],
          RAY,
        ),
      );
    }
  });
}

export function drawReckoning(game: Vigil, screen: Screen): void {
  const { state, outcome, highScores } = game;
  if (outcome === "playing") return;
  const won = outcome === "won";
  /** How far along something is that begins at a time after the end. */
  const since = (startMs: number, durationMs: number): number =>
    clamp((screen.sinceEndMs - startMs) / durationMs, 0, 1);
  const isBest = state.score > (highScores()[0] ?? 0);
  const lines: [string, number | string][] = [
    [won ? "Kept until" : "Went out at", clockOf(game)],
    ["Laid to rest", state.kills],
    ["Pennies earned", state.pennies],
    [isBest ? "Score, your best" : "Score", state.score],
  ];
  if (isCoarse(screen)) screen.rect(0, 40, WIDTH, 29, INK);
  screen.group({ opacity: since(0, 700) }, () =>
    screen.text(won ? "You kept the vigil" : "The lantern is out", MIDDLE, 44, {
      size: 24,
      align: "center",
      color: won ? GOLD : ICE,
      outline: INK,
    }),
  );
  const drop = screen.reducedMotion || isCoarse(screen) ? 0 : (HEIGHT / 2) * (1 - ease("out", since(500, 500)));
  screen.group({ y: drop, opacity: since(500, 300) }, () => {
    drawPanel(screen, { x: MIDDLE - 88, y: 128, width: 176, height: 76 }, PANEL);
    for (const [i, [label, value]] of lines.entries()) {
      const counted = typeof value === "number" ? Math.round(value * since(700 + 250 * i, 600)) : value;
      screen.text(label, MIDDLE - 78, 136 + 10 * i, DIM);
      screen.text(counted, MIDDLE + 78, 136 + 10 * i, { color: i === 3 && isBest ? GOLD : BONE, align: "right" });
    }
    const again = screen.device === "touch" ? "Tap" : `[${screen.keyName()}]`;
    screen.text(`${again} for another night`, MIDDLE, 187, { color: GOLD, align: "center" });
  });
}
