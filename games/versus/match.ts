// When play starts and stops, and who has won.
import { counted, decided, type Rules, type Side, type Versus } from "./types.js";

/** The wait before play, and again once a player has come back. */
export const COUNTDOWN_MS = 3000;
/** How long a player may be away. It is for the whole match, so that leaving cannot be used as a pause again and again. */
export const FORFEIT_MS = 20_000;

const STANDING = { lost: 0, playing: 1, won: 2 };

/** The whole seconds that a countdown shows. */
export const secondsIn = (ms: number): number => Math.ceil(Math.round(ms) / 1000);

function countDown({ state, players, tickMs, emit }: Versus): void {
  const away: Side[] = state.sides.filter((_, index) => !players[index].present);
  for (const side of away) if ((side.awayMs += tickMs) >= FORFEIT_MS) side.outcome = "lost";
  if (away.length > 0) state.countdownMs = COUNTDOWN_MS;
  if (away.length > 0 || state.countdownMs === 0) return;
  const before = state.countdownMs;
  state.countdownMs = before - tickMs < 1 ? 0 : before - tickMs;
  const seconds = secondsIn(state.countdownMs);
  if (before === COUNTDOWN_MS || seconds < secondsIn(before)) emit(counted, seconds);
}

function judge({ state, emit, end }: Versus): void {
  if (state.sides.every(({ outcome }) => outcome === "playing")) return;
  const [first, second] = state.sides.map(({ outcome }) => STANDING[outcome]);
  state.winner = first === second ? undefined : Number(second > first);
  emit(decided);
  end(state.winner === undefined ? "lost" : "won");
}

/** Subscribe these after the wells' rules, so that both sides have had the whole tick before either is judged. */
export function match(versus: Rules): void {
  versus.onUpdate(countDown).onUpdate(judge);
}
