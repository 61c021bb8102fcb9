import { drawBar, drawPanel, linearGradient, type Screen } from "tickwright";
import { COLUMNS, cellsOf, dropped, type Piece, VISIBLE_ROWS } from "./board.js";
import { MODES } from "./loop.js";
import type { Rules, State, Tetromino } from "./types.js";

export const SQUARE = 16;
export const SCREEN = { width: 32 * SQUARE, height: 23 * SQUARE, grid: SQUARE, background: "#10121f" };
/** By a square's number. The last is for garbage, in the game for two. */
export const COLORS = ["", "#3d7bff", "#3ecf5e", "#f2434f", "#ffd23c", "#2fd6e8", "#b45cf5", "#ff912e", "#7d849f"];
export const INK = { bright: "#f2f4ff", dim: "#8f98bd", panel: "#05060c", edge: "#454f85", gold: "#ffd23c" };

/** Where the visible rows are drawn. */
export const WELL = { x: 11 * SQUARE, y: 2 * SQUARE, width: COLUMNS * SQUARE, height: VISIBLE_ROWS * SQUARE };
const LEFT = 3 * SQUARE;
const RIGHT = 23 * SQUARE;

/** The top left of a square of the board. */
export function placeOf({ board }: State, x: number, y: number): { x: number; y: number } {
  return { x: WELL.x + x * SQUARE, y: WELL.y + (y - board.length + VISIBLE_ROWS) * SQUARE };
}

/** In a terminal a square is two or three pixels, and an edge would be all that there was of it. */
export const isCoarse = (screen: Screen): boolean => screen.scale * SQUARE < 6;

/** A glow from below, in a colour that changes with the level. */
export function drawBackdrop({ state }: Tetromino, screen: Screen): void {
  if (isCoarse(screen)) return;
  const color = COLORS[1 + ((state.level - 1) % 7)];
  const glow = linearGradient({ x: 0, y: 0 }, { x: 0, y: SCREEN.height }, [`${color}00`, `${color}0c`, `${color}38`]);
  screen.rect(0, 0, SCREEN.width, SCREEN.height, glow);
}

export function drawSquare(screen: Screen, { x, y }: { x: number; y: number }, color: number): void {
  screen.rect(x, y, SQUARE, SQUARE, COLORS[color]);
  if (isCoarse(screen)) return;
  screen.rect(x, y, SQUARE - 1, 2, "#ffffff66");
  screen.rect(x, y + 2, 2, SQUARE - 3, "#ffffff33");
  screen.rect(x, y + SQUARE - 2, SQUARE, 2, "#00000066");
  screen.rect(x + SQUARE - 2, y, 2, SQUARE - 2, "#00000044");
}

/** A panel with this much room inside its edge. */
export function drawTray(screen: Screen, x: number, y: number, width: number, height: number): void {
  const edge = isCoarse(screen) ? 1 / screen.scale : 2;
  const box = { x: x - edge, y: y - edge, width: width + 2 * edge, height: height + 2 * edge };
  drawPanel(screen, box, { fill: INK.panel, stroke: INK.edge, scale: 2 });
}

/** Draws a piece that is waiting, around a middle point. */
export function drawWaiting(screen: Screen, piece: Piece, x: number, y: number): void {
  const cells = piece.shape[piece.rotation];
  const middle = (axis: number): number =>
    (Math.min(...cells.map((cell) => cell[axis])) + Math.max(...cells.map((cell) => cell[axis])) + 1) / 2;
  for (const [dx, dy] of cells)
    drawSquare(screen, { x: x + (dx - middle(0)) * SQUARE, y: y + (dy - middle(1)) * SQUARE }, piece.color);
}

/** Draws the stack, the piece, and where that would land. */
export function drawWell({ state, outcome }: Pick<Tetromino, "state" | "outcome">, screen: Screen): void {
  drawTray(screen, WELL.x, WELL.y, WELL.width, WELL.height);
  for (let x = 1; x < COLUMNS && !isCoarse(screen); x++)
    screen.rect(WELL.x + x * SQUARE, WELL.y, 1, WELL.height, "#14172a");
  for (const [y, row] of state.board.entries()) {
    // After a loss the stack goes dull, a row at a time from the floor up.
    const isDull = outcome === "lost" && screen.sinceEndMs > 45 * (state.board.length - y);
    screen.colored({ tint: isDull ? "#565b78" : undefined }, () => {
      for (const [x, color] of row.entries()) if (color) drawSquare(screen, placeOf(state, x, y), color);
    });
  }
  const { piece } = state;
  if (!piece) return;
  for (const [x, y] of state.mode === "modern" ? cellsOf(dropped(state.board, piece)) : []) {
    const at = placeOf(state, x, y);
    screen.rect(at.x, at.y, SQUARE, SQUARE, {
      fill: `${COLORS[piece.color]}${isCoarse(screen) ? "66" : "22"}`,
      stroke: isCoarse(screen) ? undefined : COLORS[piece.color],
    });
  }
  for (const [x, y] of cellsOf(piece)) drawSquare(screen, placeOf(state, x, y), piece.color);
}

function drawSides(game: Tetromino, screen: Screen): void {
  const { state } = game;
  const label = (text: string | number, x: number, row: number, color = INK.dim): void =>
    screen.text(text, x, row * SQUARE + 2, { size: 12, color });
  const { previews } = MODES[state.mode];
  label("Next", RIGHT, 1);
  drawTray(screen, RIGHT, 3 * SQUARE, 6 * SQUARE, Math.max(6, 3 * previews + 1) * SQUARE);
  for (const [i, piece] of state.queue.slice(0, previews).entries())
    drawWaiting(screen, piece, RIGHT + 3 * SQUARE, (previews > 1 ? 5 + 3 * i : 6) * SQUARE);
  let row = 2;
  if (state.mode === "modern") {
    label(screen.device === "touch" ? "Hold" : `Hold: ${screen.keyName("hold")}`, LEFT, 1);
    drawTray(screen, LEFT, 3 * SQUARE, 6 * SQUARE, 4 * SQUARE);
    screen.group(
      { opacity: state.canHold ? 1 : 0.4 },
      () => state.held && drawWaiting(screen, state.held, LEFT + 3 * SQUARE, 5 * SQUARE),
    );
    row = 8;
  }
  const best = Math.max(state.score, game.highScores(state.mode)[0] ?? 0);
  const figures = {
    Score: state.score,
    Level: state.level,
    ...(state.mode === "modern" && { Lines: state.lines }),
    Best: best,
  };
  for (const [name, value] of Object.entries(figures)) {
    label(name, LEFT, row++);
    label(value, LEFT, row++, INK.bright);
    if (state.mode === "classic") row++;
  }
  const toNextLevel = { x: WELL.x, y: WELL.y + WELL.height + 7, width: WELL.width, height: 4 };
  if (!isCoarse(screen))
    drawBar(screen, toNextLevel, (state.lines % 10) / 10, { color: INK.gold, background: INK.panel });
  if (game.timeMs < state.praise.untilMs) for (const line of state.praise.lines) label(line, LEFT, ++row, INK.gold);
}

export function view(tetromino: Rules): void {
  tetromino.onDraw(drawBackdrop, { layer: -1 });
  tetromino.onDraw(drawWell, { layer: 0, fixedToScreen: false });
  tetromino.onDraw(drawSides, { layer: 0 });
  tetromino.onDraw((game, screen) => {
    if (game.outcome === "playing") return;
    const middle = SCREEN.width / 2;
    const record = game.state.score > (game.highScores(game.state.mode)[0] ?? 0);
    const again = screen.device === "touch" ? "Tap to play again" : `${screen.keyName()} plays again`;
    drawTray(screen, WELL.x - SQUARE, 9 * SQUARE, WELL.width + 2 * SQUARE, 6 * SQUARE);
    screen.text(again, middle, 13 * SQUARE + 2, { size: 12, align: "center", color: INK.dim });
    screen.text(game.outcome === "won" ? "You did it!" : "Game Over", middle, 10 * SQUARE - 2, {
      size: 16,
      align: "center",
    });
    screen.text(record ? "A new best!" : `Score ${game.state.score}`, middle, 11 * SQUARE + 6, {
      size: 12,
      align: "center",
      color: INK.gold,
    });
  });
}
