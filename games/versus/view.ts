// Two wells side by side. The screen is 36 squares by 23, which is two pixels each in a terminal of 80 by 24.
import { linearGradient, type Player, type Screen } from "tickwright";
import { VISIBLE_ROWS } from "../tetromino/board.js";
import { ROWS } from "../tetromino/srs.js";
import { drawTray, drawWaiting, drawWell, INK, isCoarse, SQUARE, WELL } from "../tetromino/view.js";
import { FORFEIT_MS, secondsIn } from "./match.js";
import type { Action, Rules, Side, Versus } from "./types.js";

export const SCREEN = { width: 36 * SQUARE, height: 23 * SQUARE, grid: SQUARE, background: "#10121f" };

/** For each side: its colour, and the left edges of its well, its trays and its meter. */
const HALVES = [
  { color: "#4fc3ff", well: 6 * SQUARE, trays: SQUARE, meter: 16.5 * SQUARE },
  { color: "#ff7ab8", well: 20 * SQUARE, trays: 31 * SQUARE, meter: 18.5 * SQUARE },
];
const TOP = SQUARE;
const PREVIEWS = 3;
const DANGER = "#ff3b4d";
const LONGEST_NAME = 14;

/** The top left of a row of one side's board. */
export const rowOf = (index: number, y: number): { x: number; y: number } => ({
  x: HALVES[index].well,
  y: TOP + (y - ROWS + VISIBLE_ROWS) * SQUARE,
});

/** How a match that is over came out, in words. */
export const verdictOf = ({ state: { winner }, players }: Versus): string =>
  winner === undefined ? "A draw!" : `${players[winner].name} wins!`;

const shortened = (name: string): string =>
  [...name].length > LONGEST_NAME ? `${[...name].slice(0, LONGEST_NAME - 2).join("")}..` : name;

/** Centred words on one of the screen's 23 rows. */
function write(screen: Screen, text: string | number, x: number, row: number, color = INK.dim): void {
  screen.text(text, x, row * SQUARE + 2, { size: 12, align: "center", color });
}

function drawBackdrop(_: Versus, screen: Screen): void {
  if (isCoarse(screen)) return;
  const colors = [`${HALVES[0].color}30`, "#10121f00", `${HALVES[1].color}30`];
  screen.rect(0, 0, SCREEN.width, SCREEN.height, linearGradient({ x: 0, y: 0 }, { x: SCREEN.width, y: 0 }, colors));
}

/** A bar as tall as the garbage that is coming. What can rise under the next piece is red. */
function drawMeter(screen: Screen, { incoming }: Side, x: number, timeMs: number): void {
  screen.rect(x, TOP, SQUARE, WELL.height, INK.panel);
  const rows = incoming.flatMap(({ rows, dueMs }) => new Array(rows).fill(dueMs <= timeMs ? DANGER : INK.gold));
  const gap = isCoarse(screen) ? 0 : 2;
  for (const [i, color] of rows.slice(0, VISIBLE_ROWS).entries())
    screen.rect(x + gap, TOP + WELL.height - (i + 1) * SQUARE + gap / 2, SQUARE - 2 * gap, SQUARE - gap, color);
}

function drawTrays(screen: Screen, { well, sent }: Side, x: number): void {
  const middle = x + 2 * SQUARE;
  // A terminal has no smaller square to draw with.
  const scale = isCoarse(screen) ? 1 : 0.75;
  const waiting = [well.held, ...well.queue.slice(0, PREVIEWS)];
  drawTray(screen, x, 2 * SQUARE, 4 * SQUARE, 3 * SQUARE);
  drawTray(screen, x, 8 * SQUARE, 4 * SQUARE, 3 * PREVIEWS * SQUARE);
  for (const [i, piece] of waiting.entries()) {
    const [y, opacity] = i === 0 ? [3.5, well.canHold ? 1 : 0.4] : [6.5 + 3 * i, 1];
    if (piece) screen.group({ x: middle, y: y * SQUARE, scale, opacity }, () => drawWaiting(screen, piece, 0, 0));
  }
  write(screen, "Hold", middle, isCoarse(screen) ? 0 : 0.75);
  write(screen, "Next", middle, isCoarse(screen) ? 6 : 6.75);
  write(screen, "Sent", middle, 19);
  write(screen, sent, middle, 20, INK.bright);
}

/** What a player presses, until they have begun to drop pieces. */
function drawKeys(screen: Screen, player: Player, middle: number): void {
  const keys = (...actions: Action[]): string => actions.map((action) => screen.keyName(action, player)).join(" ");
  const lines = {
    move: keys("left", "right"),
    turn: keys("rotate", "unrotate"),
    down: keys("down"),
    drop: keys("drop"),
    hold: keys("hold"),
  };
  for (const [i, [does, names]] of Object.entries(lines).entries()) {
    const y = (12 + i) * SQUARE + 2;
    screen.text(does, middle - SQUARE, y, { size: 12, align: "right", color: INK.dim });
    screen.text(names, middle, y, { size: 12, color: INK.bright });
  }
}

/** What is said over one well: how it ended, who is waited for, the countdown, or praise for a clear. */
function drawNews({ state, outcome, players, timeMs }: Versus, screen: Screen, player: Player, middle: number): void {
  const { index, name, present } = player;
  const { well, awayMs } = state.sides[index];
  const notice = (color: string, ...lines: string[]): void => {
    drawTray(screen, middle - 4.5 * SQUARE, 3 * SQUARE, 9 * SQUARE, (lines.length + 2) * SQUARE);
    for (const [i, line] of lines.entries()) write(screen, line, middle, 4 + i, color);
  };
  if (outcome !== "playing") {
    if (state.winner === index) notice(INK.gold, shortened(name), "wins!");
    else if (state.winner === undefined) notice(INK.bright, "A draw!");
    else if (!present) notice(INK.dim, "Forfeit");
  } else if (!present) notice(INK.bright, "Away", `Forfeit in ${secondsIn(FORFEIT_MS - awayMs)}`);
  else if (!players[1 - index].present) notice(INK.dim, "Waiting for", shortened(players[1 - index].name));
  else if (state.countdownMs > 0)
    screen.text(secondsIn(state.countdownMs), middle, 5 * SQUARE, {
      size: 64,
      align: "center",
      pixels: true,
      color: INK.gold,
    });
  else if (timeMs < well.praise.untilMs)
    for (const [i, line] of well.praise.lines.entries()) write(screen, line, middle, 5 + i, INK.gold);
}

function drawSide(game: Versus, screen: Screen, player: Player): void {
  const { index, name } = player;
  const side = game.state.sides[index];
  const { color, well, trays, meter } = HALVES[index];
  const middle = well + WELL.width / 2;
  screen.group({ x: well - WELL.x, y: TOP - WELL.y }, () =>
    drawWell({ state: side.well, outcome: side.outcome }, screen),
  );
  drawMeter(screen, side, meter, game.timeMs);
  drawTrays(screen, side, trays);
  const label = `${shortened(name)}${screen.viewer === index ? " (you)" : ""}`;
  write(screen, label, middle, isCoarse(screen) ? 22 : 21.5, color);
  const isNew = side.well.score === 0 && game.timeMs < 10_000 && game.outcome === "playing";
  // On a touch screen the buttons have their names on them.
  if (isNew && (screen.viewer ?? index) === index && screen.device !== "touch") drawKeys(screen, player, middle);
  drawNews(game, screen, player, middle);
}

/** Subscribes the drawing of the match. */
export function view(versus: Rules): void {
  versus.onDraw(drawBackdrop, { layer: -1 });
  versus.onDraw(
    (game, screen) => {
      for (const player of game.players) drawSide(game, screen, player);
    },
    { layer: 0, fixedToScreen: false },
  );
}
