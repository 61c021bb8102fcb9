import { addMenu, cos, createRandom, drawBar, drawPanel, ease, linearGradient, type Screen, sin } from "tickwright";
import { WAVES } from "./arcade.js";
import { art } from "./art.js";
import { sounds } from "./effects.js";
import { BOSS_HEALTH, Boss } from "./enemies.js";
import { HEIGHT, WIDTH } from "./size.js";
import type { Rules, Space, State } from "./types.js";

const MIDDLE = WIDTH / 2;
const DIM = "#8f98bd";

const NIGHT = "#070914";
const DEEP = linearGradient({ x: 0, y: 0 }, { x: 0, y: HEIGHT }, [NIGHT, "#0b0d22", "#141238", "#241650"]);

const random = createRandom(7);
const STARS = Array.from({ length: 110 }, () => ({
  x: random.range(0, WIDTH),
  y: random.range(0, HEIGHT),
  depth: random.int(1, 3),
}));

function drawStars(_: Space, screen: Screen): void {
  // In a terminal a star is as big as a shot, so there are few, and they are faint.
  const coarse = screen.scale < 0.25;
  if (!coarse) screen.rect(0, 0, WIDTH, HEIGHT, DEEP);
  for (const { x, y, depth } of STARS.slice(0, coarse ? 22 : undefined)) {
    const drift = screen.reducedMotion ? 0 : (screen.timeMs + screen.sinceEndMs) * 0.014 * depth;
    screen.rect(
      x,
      (y + drift) % HEIGHT,
      depth + 1,
      depth + 1,
      ["#2a3156", "#5a659c", "#c4cdf5"][coarse ? 0 : depth - 1],
    );
  }
}

const centred = (screen: Screen, text: string, y: number, size: number, color: string): void =>
  screen.text(text, MIDDLE, y, { size, color, align: "center", outline: NIGHT });

/** A card across the middle of the screen. In a terminal its words need all the width there is. */
function drawCard(screen: Screen, y: number, height: number, stroke: string): void {
  if (screen.scale < 0.25) screen.rect(0, y, WIDTH, height, `${NIGHT}e6`);
  else drawPanel(screen, { x: 72, y, width: WIDTH - 144, height }, { fill: `${NIGHT}e6`, stroke, scale: 4 });
}

function drawStatus(game: Space, screen: Screen): void {
  const { state } = game;
  screen.text(`Points: ${state.score}`, 10, 730, { size: 24, color: "#ff6b81", outline: NIGHT });
  if (screen.scale < 0.25)
    screen.text("♥".repeat(state.lives), WIDTH - 10, 730, { size: 24, color: "#ff6b81", align: "right" });
  else
    for (let i = 0; i < state.lives; i++)
      screen.sprite(art.hero, Math.min(889, 1024 - 45 * state.lives) + 45 * i, 731, 35, 27);
  for (const boss of game.all(Boss))
    drawBar(screen, { x: 212, y: 16, width: 600, height: 14 }, boss.health / BOSS_HEALTH, {
      color: "#ff3d6e",
      background: "#2a1c4a",
    });
  if (state.mode === "arcade" && game.timeMs - state.waveAtMs < 1600) {
    centred(
      screen,
      state.wave === WAVES.length ? "MOTHERSHIP" : `WAVE ${state.wave} OF ${WAVES.length}`,
      330,
      48,
      "#ffe14d",
    );
  }
}

const FIREWORKS = ["#ff5d8f", "#ffe14d", "#5cf2ff", "#5be37d", "#a78bff"];

/** Each goes off every two seconds, where a star is. */
function drawFireworks(screen: Screen): void {
  for (const [i, color] of FIREWORKS.entries()) {
    const rounds = (screen.sinceEndMs - 400 * i) / 2000;
    if (rounds <= 0 || screen.reducedMotion) return;
    const age = rounds % 1;
    const { x, y } = STARS[(i + FIREWORKS.length * Math.floor(rounds)) % STARS.length];
    screen.group({ x, y: y + 50 * age * age, opacity: 1 - age * age }, () => {
      for (let spark = 0; spark < 36; spark++) {
        const [angle, reach] = [(spark * Math.PI) / 18, (spark % 2 ? 150 : 100) * ease("out", age)];
        screen.rect(reach * cos(angle) - 4, reach * sin(angle) - 4, 8, 8, spark % 2 ? color : "#fff");
      }
    });
  }
}

function drawEnding({ state, outcome, highScores }: Space, screen: Screen): void {
  if (outcome === "playing") return;
  const record = state.score > (highScores(state.mode)[0] ?? 0);
  const loss = state.lives > 0 ? "They have landed !!!" : "You died !!!";
  const again = screen.device === "touch" ? "Tap here" : `Press ${screen.keyName()}`;
  const color = outcome === "won" ? "#5be37d" : "#ff4f6d";
  if (outcome === "won") drawFireworks(screen);
  else
    screen.group({ opacity: Math.min(0.55, screen.sinceEndMs / 2000) }, () =>
      screen.rect(0, 0, WIDTH, HEIGHT, "#1c0410"),
    );
  drawCard(screen, 280, 210, color);
  centred(screen, outcome === "won" ? "Victory!!! Pew Pew..." : loss, 310, 48, color);
  centred(screen, `${state.score} points${record ? ", a new best" : ""}`, 384, 24, "#fff");
  centred(screen, `${again} to fly again, Captain Pew Pew`, 432, 24, DIM);
}

function hintOn(screen: Screen): string {
  if (screen.device === "touch") return "Tap a game to play it";
  const ways = ["left", "right", "up", "down"].map((action) => screen.keyName(action));
  return `${ways.join(" ")} fly   ${screen.keyName("fire")} fires   ${screen.keyName("pause")} pauses`;
}

function drawTitle(game: Space, screen: Screen): void {
  const best = (mode: string): number => game.highScores(mode)[0] ?? 0;
  const logo = { size: 144, align: "center", pixels: true } as const;
  if (screen.scale >= 0.25) screen.text("SPACE", MIDDLE, 79, { ...logo, color: "#2f4fb8" });
  screen.text("SPACE", MIDDLE, 70, { ...logo, color: "#5cf2ff" });
  for (const [i, saucer] of art.saucers.entries()) screen.sprite(saucer, 227 + 118 * i, 250, 98, 50);
  centred(screen, `Best: classic ${best("classic")}, arcade ${best("arcade")}`, 520, 24, DIM);
  screen.sprite(art.hero, MIDDLE - 50, 590, 99, 75);
  centred(screen, hintOn(screen), 706, 24, DIM);
}

export function view(space: Rules): void {
  space.onDraw(drawStars, { layer: -1 });
  space.onDraw(drawStatus).onDraw(drawEnding);

  const title = space.scene("title", { opaque: true });
  const begin = (mode: State["mode"]) => (game: Space) => {
    game.state.mode = mode;
    game.scenes.pop(undefined, { transition: "dissolve", durationMs: 350 });
  };
  title.onDraw(drawStars).onDraw(drawTitle);
  addMenu(title, {
    title: "Space",
    ...{ x: MIDDLE, y: 366, size: 32, up: "up", down: "down", confirm: ["fire", "pause"], selectedColor: "#ffe14d" },
    items: [
      { label: "Classic", choose: begin("classic") },
      { label: "Arcade", choose: begin("arcade") },
    ],
    onMove: (game) => sounds.clank.play(game),
  });

  const pause = space.scene("pause");
  space.onPress("pause", ({ scenes }) => scenes.push("pause"));
  pause.onEnter(({ say }) => say("Paused. Press a key to play."));
  pause.onAnyKey(({ scenes }) => scenes.pop());
  pause.onDraw((_, screen) => {
    drawCard(screen, 300, 160, "#5a659c");
    centred(screen, "Paused", 326, 48, "#fff");
    centred(screen, "Press a key to play.", 404, 24, DIM);
  });
}
