// The title, the status line, the signs and the summary.
import { type Box, drawBar, drawPanel, type Screen } from "tickwright";
import { art, poses } from "./art.js";
import { drawFarBackdrop, drawNearBackdrop, drawSky } from "./backdrop.js";
import { drawGloom } from "./gloom.js";
import { drawGlow } from "./light.js";
import { GEM_COUNT, ROOMS } from "./mountain.js";
import { COLORS, CREAM, DIM, GOLD, INK } from "./palette.js";
import { tunes } from "./sounds.js";
import { type Ember, HEIGHT, RESET_MS, type Rules, WIDTH } from "./types.js";

const MIDDLE = WIDTH / 2;
const PANEL = `${INK}d8`;

const centred = (screen: Screen, text: string, y: number, color: string, size = 8): void =>
  screen.text(text, MIDDLE, y, { color, size, align: "center" });

/** In a terminal an edge would be as thick as the words. */
function drawCard(screen: Screen, box: Box): void {
  drawPanel(screen, box, { fill: PANEL, stroke: screen.scale < 0.5 ? PANEL : COLORS.G });
}

function clock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function drawStatus({ state, timeMs }: Ember, screen: Screen): void {
  if (state.litAtMs !== undefined) return;
  screen.rect(2, 2, state.key ? 52 : 34, 12, PANEL);
  screen.sprite(art.gem, 4, 4);
  screen.text(`${state.gems}/${GEM_COUNT}`, 15, 4, { color: CREAM, size: 8 });
  if (state.key) screen.sprite(art.key, 39, 5);
  screen.rect(WIDTH - 36, 2, 34, 12, PANEL);
  screen.text(clock(timeMs), WIDTH - 4, 4, { color: DIM, size: 8, align: "right" });
  if (timeMs - state.enteredAtMs > 3000) return;
  const name = `${state.room + 1}. ${ROOMS[state.room].name}`;
  screen.rect(MIDDLE - 3 * name.length - 5, 2, 6 * name.length + 10, 12, PANEL);
  centred(screen, name, 4, GOLD);
}

function drawHint({ state: { hint }, timeMs }: Ember, screen: Screen): void {
  if (!hint || timeMs > hint.untilMs) return;
  const text = hint.text.replace(/\{(\w+)\}/g, (_, action: string) => `[${screen.keyName(action)}]`);
  const lines = text.length > 50 ? 2 : 1;
  drawCard(screen, { x: 3, y: 17, width: WIDTH - 6, height: 7 + 10 * lines });
  screen.text(text, MIDDLE, 22, { color: CREAM, size: 8, align: "center", width: 302 });
}

function drawReset({ state: { resetHeldMs, litAtMs } }: Ember, screen: Screen): void {
  if (resetHeldMs === 0 || resetHeldMs >= RESET_MS || litAtMs !== undefined) return;
  drawCard(screen, { x: MIDDLE - 63, y: 167, width: 126, height: 21 });
  centred(screen, "Hold to reset room", 171, CREAM);
  drawBar(screen, { x: MIDDLE - 58, y: 182, width: 116, height: 2 }, resetHeldMs / RESET_MS, {
    color: GOLD,
    background: COLORS.G,
  });
}

function drawSummary({ state, timeMs, outcome, highScores }: Ember, screen: Screen): void {
  if (state.litAtMs === undefined) return;
  const shown = Math.floor((timeMs - state.litAtMs - 2600) / 600);
  if (shown < 0) return;
  const lines = [
    ["Time", clock(state.litAtMs)],
    ["Gems", `${state.gems} of ${GEM_COUNT}`],
    ["Times put out", `${state.deaths}`],
    [state.score > (highScores()[0] ?? 0) ? "Score, your best" : "Score", `${state.score}`],
  ];
  drawPanel(screen, { x: 70, y: 108, width: 180, height: 78 }, { fill: PANEL, stroke: GOLD });
  centred(screen, "The beacon burns again!", 113, GOLD);
  for (const [i, [label, value]] of lines.slice(0, shown).entries()) {
    screen.text(label, 82, 127 + 11 * i, { color: DIM, size: 8 });
    screen.text(value, 238, 127 + 11 * i, { color: CREAM, size: 8, align: "right" });
  }
  const again = screen.device === "touch" ? "Tap" : `[${screen.keyName()}]`;
  const blinks = !screen.reducedMotion && screen.sinceEndMs % 1200 > 600;
  if (outcome !== "playing") centred(screen, `${again} to climb again`, 174, blinks ? CREAM : GOLD);
}

function drawTitle({ highScores }: Ember, screen: Screen): void {
  drawSky(screen, screen.reducedMotion ? 0 : screen.timeMs / 40, 0);
  screen.polygon(
    [
      [150, HEIGHT],
      [196, 132],
      [208, 138],
      [246, 80],
      [278, 80],
      [300, 120],
      [WIDTH, 136],
      [WIDTH, HEIGHT],
    ],
    "#191530",
  );
  screen.polygon(
    [
      [246, 80],
      [278, 80],
      [289, 100],
      [274, 93],
      [264, 103],
      [252, 92],
      [234, 98],
    ],
    "#c5c9ec",
  );
  screen.sprite(art.beacon, 246, 48);
  screen.polygon(
    [
      [0, 150],
      [70, 150],
      [104, 168],
      [WIDTH, 168],
      [WIDTH, HEIGHT],
      [0, HEIGHT],
    ],
    INK,
  );
  drawGlow(screen, 42, 136, 64);
  screen.sprite(poses.idle, 30, 118, 24, 32);
  for (const [y, color] of [
    [28, COLORS.r],
    [25, GOLD],
  ] as const)
    screen.text("EMBER", 122, y, { color, size: 48, align: "center", pixels: true });
  screen.text("Carry a flame to the peak", 120, 76, { color: CREAM, outline: INK, size: 8, align: "center" });
  const [best] = highScores();
  if (best) screen.text(`Best ${best}`, 120, 90, { color: DIM, outline: INK, size: 8, align: "center" });
  centred(screen, screen.device === "touch" ? "Tap to begin" : `Press [${screen.keyName("jump")}] to begin`, 176, GOLD);
}

export function view(ember: Rules): void {
  ember.onDraw(drawFarBackdrop, { layer: -2 }).onDraw(drawNearBackdrop, { layer: -1, fixedToScreen: false });
  ember.onDraw(drawGloom, { layer: -1, fixedToScreen: false });
  ember.onDraw(drawStatus).onDraw(drawHint).onDraw(drawReset).onDraw(drawSummary);

  const begin = ({ scenes }: Ember): void => scenes.pop(undefined, { transition: "dissolve", durationMs: 450 });
  const title = ember.scene("title", { opaque: true });
  title.onEnter(({ say }) => say("Ember. Carry a flame to the peak. Press a key to begin."));
  title.onDraw(drawTitle).onAnyKey(begin).onClick(begin);
  title.music(() => tunes.hollow, { fadeMs: 1200 });
}
