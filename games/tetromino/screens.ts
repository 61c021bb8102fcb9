import { addMenu, type Screen } from "tickwright";
import { sounds } from "./effects.js";
import { newState } from "./loop.js";
import type { Action, Rules, State, Tetromino } from "./types.js";
import { COLORS, drawBackdrop, drawSquare, INK, SCREEN, SQUARE } from "./view.js";

const MIDDLE = SCREEN.width / 2;

/** A heap of pieces along the foot of the title screen. Each digit is a colour. */
const HEAP = [
  "5..............................7",
  "5.44.......................66677",
  "5244..1....33......22..7..4463.7",
  "522666111.5533.44.22.777.1443355",
];

function drawTitle(game: Tetromino, screen: Screen): void {
  for (const [i, letter] of [..."TETROMINO"].entries()) {
    screen.text(letter, MIDDLE - 212 + i * 48, 2 * SQUARE, {
      size: 64,
      color: COLORS[1 + ((i * 3 + 2) % 7)],
      pixels: true,
    });
  }
  for (const [y, row] of HEAP.entries()) {
    for (const [x, digit] of [...row].entries())
      if (digit !== ".") drawSquare(screen, { x: x * SQUARE, y: (19 + y) * SQUARE }, Number(digit));
  }
  const best = (mode: string): number => game.highScores(mode)[0] ?? 0;
  const note = { size: 12, align: "center", color: INK.dim } as const;
  screen.text(`Best: classic ${best("classic")}, modern ${best("modern")}`, MIDDLE, 14 * SQUARE + 2, note);
  const hints = (...actions: Action[]): string =>
    actions.map((action) => `${screen.keyName(action)} ${action}`).join("  ");
  screen.text(hints("left", "right", "rotate", "down"), MIDDLE, 16 * SQUARE + 2, note);
  // On a touch screen these buttons have their names on them.
  if (screen.device !== "touch") screen.text(hints("drop", "pause"), MIDDLE, 17 * SQUARE + 2, note);
}

export function screens(tetromino: Rules): void {
  const title = tetromino.scene("title", { opaque: true });
  const begin = (mode: State["mode"]) => (game: Tetromino) => {
    game.state = newState(game, mode);
    game.scenes.pop(undefined, { transition: "wipe", durationMs: 300 });
    sounds.levelUp.play(game);
  };
  title.onDraw(drawBackdrop).onDraw(drawTitle);
  addMenu(title, {
    title: "Tetromino",
    ...{ x: MIDDLE, y: 9 * SQUARE, up: "rotate", down: "down", confirm: ["drop", "pause"], selectedColor: INK.gold },
    items: [
      { label: "Classic", choose: begin("classic") },
      { label: "Modern", choose: begin("modern") },
    ],
    onMove: (game) => sounds.shift.play(game),
  });

  // Opaque, so that nobody can stop the clock to study the board.
  const pause = tetromino.scene("pause", { opaque: true });
  tetromino.onPress("pause", ({ scenes }) => scenes.push("pause"));
  pause.onEnter(({ say }) => say("Paused. Press a key to play."));
  pause.onAnyKey(({ scenes }) => scenes.pop());
  pause.onLeave(({ state }) => {
    state.fallMs = 0;
  });
  pause.onDraw(drawBackdrop).onDraw((_, screen) => {
    screen.text("Paused", MIDDLE, 9 * SQUARE, { size: 32, align: "center" });
    screen.text("Press a key to play.", MIDDLE, 13 * SQUARE, { size: 12, align: "center", color: INK.dim });
  });
}
