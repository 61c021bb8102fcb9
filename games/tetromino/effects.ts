// Sound, sparks and shakes. They listen to the game, and it would play just the same without them.
import { burst, shake, sound, tune, type World } from "tickwright";
import { COLUMNS, cellsOf, type Piece } from "./board.js";
import { levelUp, locked, moved, over, type Rules, swapped } from "./types.js";
import { COLORS, placeOf, SQUARE } from "./view.js";

const tick = { wave: "noise", volume: 0.07, notes: "C9 . C8 . C9 C9 C8 ." } as const;

export const sounds = {
  shift: sound({ wave: "pulse", hz: 330, durationMs: 30, volume: 0.15 }),
  turn: sound({ wave: "triangle", hz: 440, toHz: 660, durationMs: 60, volume: 0.4 }),
  swap: sound({ wave: "sine", hz: [520, 390], durationMs: 110 }),
  lock: sound(
    { wave: "triangle", hz: 150, toHz: 50, durationMs: 120, volume: 0.9 },
    { wave: "noise", hz: 900, durationMs: 50, volume: 0.2 },
  ),
  clear: sound({ hz: [523, 659, 784, 1047], durationMs: 260, volume: 0.35, sustain: 0.4 }),
  levelUp: sound({ wave: "pulse", hz: [392, 523, 659, 784, 1047, 1319], durationMs: 480, volume: 0.3, sustain: 0.5 }),
  lost: sound({ wave: "saw", hz: [330, 294, 247, 165], durationMs: 900, volume: 0.4, sustain: 0.3 }),
};

export const tunes = [
  tune(
    132,
    {
      wave: "pulse",
      volume: 0.16,
      sustain: 0.3,
      notes: `D5 - A4 D5 F5 - E5 D5 | C5 - G4 C5 E5 - - . | Bb4 - D5 F5 G5 - F5 D5 | E5 - C#5 A4 E5 - - . |
              D5 - A4 D5 F5 - G5 A5 | G5 - E5 C5 G5 - - . | F5 G5 F5 D5 E5 F5 E5 C#5 | D5 - - - . . A4 C5`,
    },
    {
      wave: "triangle",
      volume: 0.4,
      notes: `D3 . A2 . D3 . A2 D3 | C3 . G2 . C3 . G2 C3 | Bb2 . F2 . Bb2 . F2 Bb2 | A2 . E2 . A2 . E3 A2 |
              D3 . A2 . D3 . A2 D3 | C3 . G2 . C3 . G2 C3 | Bb2 . F2 . A2 . E2 . | D3 . A2 . D2 - - .`,
    },
    tick,
  ),
  tune(
    144,
    {
      wave: "square",
      volume: 0.14,
      sustain: 0.2,
      notes: `G4 B4 D5 - . B4 E5 D5 | C5 - A4 - . E4 A4 C5 | B4 D5 G5 - . F#5 E5 B4 | D5 - - C5 A4 - . . |
              G4 B4 D5 - . B4 G5 F#5 | E5 - C5 - . E5 A5 G5 | F#5 - D5 E5 F#5 - A5 F#5 | G5 - - - . . . .`,
    },
    {
      wave: "triangle",
      volume: 0.4,
      notes: `G2 . G3 . D3 . G3 . | A2 . A3 . E3 . A3 . | E2 . E3 . B2 . E3 . | D3 . A2 . D3 . F#2 . |
              G2 . G3 . D3 . G3 . | C3 . G2 . C3 . E3 . | D3 . A2 . D3 . F#3 . | G3 . D3 . G2 - - .`,
    },
    tick,
  ),
];

/** A piece is heard on its own side of the well. */
const panOf = (piece: Piece | undefined): number => (piece ? (cellsOf(piece)[0][0] + 0.5) / COLUMNS - 0.5 : 0);

/** Sparks along a row that has been cleared, given its top left. */
export function burstRow(game: World, { x, y }: { x: number; y: number }, color: number): void {
  const sparks = {
    count: 5,
    colors: ["#fff", COLORS[color]],
    size: SQUARE / 2,
    speed: 140,
    gravity: 400,
    durationMs: 600,
  };
  for (let column = 0.5; column < COLUMNS; column += 1.5)
    burst(game, { x: x + column * SQUARE, y: y + SQUARE / 2 }, sparks);
}

export function effects(tetromino: Rules): void {
  tetromino.music(({ state }) => tunes[state.tune], { fadeMs: 400 });
  tetromino.on(moved, (game, { how, rows = 0 }) => {
    if (how === "shift" || how === "turn") sounds[how].play(game, { pan: panOf(game.state.piece) });
    if (how === "hard drop" && rows > 3) shake(game, 2, 120);
  });
  tetromino.on(swapped, (game) => sounds.swap.play(game));
  tetromino.on(levelUp, (game) => {
    sounds.levelUp.play(game);
    game.say(`Level ${game.state.level}.`);
  });
  tetromino.on(over, (game, outcome) => sounds[outcome === "won" ? "levelUp" : "lost"].play(game));
  tetromino.on(locked, (game, { piece, cleared }) => {
    sounds.lock.play(game, { pan: panOf(piece) });
    if (cleared.length === 0) return;
    sounds.clear.play(game, { pitch: 1 + (cleared.length + game.state.combo - 1) / 12 });
    if (cleared.length === 4) shake(game, 3, 300);
    for (const y of cleared) burstRow(game, placeOf(game.state, 0, y), piece.color);
  });
}
