// What a clear sends to the other side, and how that rises there.
import { COLUMNS } from "../tetromino/board.js";
import { type Clear, locked } from "../tetromino/types.js";
import { type Rules, rose, type Side, sided, threatened, type Versus } from "./types.js";

/** The colour of a square of garbage. */
export const GARBAGE = 8;
/** How long garbage shows on the meter before it can rise. */
const WARNING_MS = 1000;
/** The most rows that rise under one piece. */
const MOST_AT_ONCE = 8;

/** The rows that are sent, by the number cleared, and then what each further clear in a row adds. */
const ATTACKS = { none: [0, 0, 1, 2, 4], mini: [0, 0, 1, 2], full: [0, 2, 4, 6] };
const COMBOS = [0, 0, 1, 1, 2, 2, 3, 3, 4];
const ALL_CLEAR = 6;

/** How many rows a clear is worth, as the `combo`th in a row. */
export function attackOf({ cleared, feats }: Clear, combo: number): number {
  const bonus = COMBOS[Math.min(combo, COMBOS.length) - 1] + (feats?.chained ? 1 : 0) + (feats?.empty ? ALL_CLEAR : 0);
  return ATTACKS[feats?.spin ?? "none"][cleared.length] + bonus;
}

/** Takes up to so many rows from what is on its way, oldest first and if due by a time. Gives the hole of each. */
function take({ incoming }: Side, most: number, byMs = Infinity): number[] {
  const holes: number[] = [];
  while (holes.length < most && incoming.length > 0 && incoming[0].dueMs <= byMs) {
    holes.push(incoming[0].hole);
    if (--incoming[0].rows === 0) incoming.shift();
  }
  return holes;
}

/** Sends what both have earned on this tick at once, so that it makes no difference whose input came first. */
function exchange({ state, random, timeMs, emit }: Versus): void {
  const { sides, holes } = state;
  const cancelled = Math.min(sides[0].outgoing, sides[1].outgoing);
  for (const [index, from] of sides.entries()) {
    const [to, rows] = [sides[1 - index], from.outgoing - cancelled];
    from.outgoing = 0;
    if (rows === 0) continue;
    if (holes.length === to.lots) holes.push(random.int(0, COLUMNS - 1));
    to.incoming.push({ rows, hole: holes[to.lots++], dueMs: timeMs + WARNING_MS });
    from.sent += rows;
    emit(threatened, 1 - index);
  }
}

/** A clear cancels garbage and sends the rest. A piece that clears nothing lets it rise. */
export function garbage(versus: Rules): void {
  versus.on(sided(locked), ({ state, timeMs, emit }, { index, payload: clear }) => {
    const side = state.sides[index];
    const { board, combo } = side.well;
    if (clear.cleared.length > 0) {
      const attack = attackOf(clear, combo);
      side.outgoing += attack - take(side, attack).length;
      return;
    }
    const holes = take(side, MOST_AT_ONCE, timeMs);
    for (const hole of holes) {
      if (board.shift()?.some(Boolean)) side.outcome = "lost";
      board.push(Array.from({ length: COLUMNS }, (_, x) => (x === hole ? 0 : GARBAGE)));
    }
    if (holes.length > 0) emit(rose, index);
  });
  versus.onUpdate(exchange);
}
