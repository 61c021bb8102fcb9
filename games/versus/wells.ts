// Runs Tetromino's own rules once for each player.
import type { World } from "tickwright";
import { loop, newState } from "../tetromino/loop.js";
import { modern, modernRules } from "../tetromino/modern.js";
import { entered, type Play, type WellRules } from "../tetromino/types.js";
import { type Rules, type Side, sided, type Versus } from "./types.js";

/** Two empty sides, with the same pieces to come. */
export function newSides(world: World): Side[] {
  const first = newState(world, "modern");
  return [first, { ...newState(world, "modern"), queue: [...first.queue] }].map((well) => ({
    ...{ well, outcome: "playing", incoming: [] },
    ...{ outgoing: 0, sent: 0, lots: 0, awayMs: 0 },
  }));
}

/** The match as one side's rules see it. */
function playOf({ state, players, random, tickMs, timeMs, emit }: Versus, index: number): Play {
  const side = state.sides[index];
  return {
    ...{ state: side.well, input: players[index].input, outcome: side.outcome, random, tickMs, timeMs },
    emit: (name: string, payload?: unknown) => emit(name, { index, payload }),
    end: (outcome) => (side.outcome = outcome === "won" ? "won" : "lost"),
  };
}

/** Subscribes each of a well's rules for both sides. */
function forEachSide(versus: Rules): WellRules {
  const act = (game: Versus, index: number, handler: (play: Play) => void): void => {
    if (game.state.countdownMs === 0 && game.state.sides[index].outcome === "playing") handler(playOf(game, index));
  };
  return {
    onPress: (action, handler) => versus.onPress(action, (game, { index }) => act(game, index, handler)),
    onRepeat: (action, repeat, handler) =>
      versus.onRepeat(action, repeat, (game, { index }) => act(game, index, handler)),
    onUpdate: (handler) =>
      versus.onUpdate((game) => {
        for (const { index } of game.players) act(game, index, handler);
      }),
    on: (name, handler) => versus.on(sided(name), (game, { index, payload }) => handler(playOf(game, index), payload)),
  };
}

/** Gives each player a game of modern Tetromino. */
export function wells(versus: Rules): void {
  const each = forEachSide(versus);
  loop(each);
  modernRules(each);

  // A bag goes to both before either runs short, so neither ever deals one for itself.
  versus.on(sided(entered), ({ state, random }, { index }) => {
    if (state.sides[index].well.queue.length > modern.previews) return;
    const bag = modern.deal(random);
    for (const { well } of state.sides) well.queue.push(...bag);
  });
}
