// Sound, sparks, shakes and words for a screen reader. The match would play just the same without them.
import { shake, sound } from "tickwright";
import { burstRow, tunes, sounds as wellSounds } from "../tetromino/effects.js";
import { locked, moved, swapped } from "../tetromino/types.js";
import { counted, decided, type Rules, rose, sided, threatened } from "./types.js";
import { rowOf, verdictOf } from "./view.js";

/** Tetromino's sounds, and those that only a match has. */
export const sounds = {
  ...wellSounds,
  count: sound({ wave: "pulse", hz: 440, durationMs: 120, volume: 0.25, sustain: 0.6 }),
  threat: sound({ wave: "saw", hz: [880, 660, 880], durationMs: 180, volume: 0.18 }),
  rise: sound(
    { wave: "saw", hz: 60, toHz: 130, durationMs: 200, volume: 0.5 },
    { wave: "noise", hz: 500, durationMs: 160, volume: 0.3 },
  ),
};

/** Each player is heard on their own side. */
const from = (index: number): { pan: number } => ({ pan: index - 0.5 });

/** Subscribes all that is only seen and heard. */
export function effects(versus: Rules): void {
  versus.music(({ state }) => (state.countdownMs > 0 ? undefined : tunes[state.sides[0].well.tune]), { fadeMs: 400 });
  versus.on(counted, (game, seconds) => {
    sounds.count.play(game, { pitch: seconds > 0 ? 1 : 2 });
    game.say(seconds > 0 ? `${seconds}` : "Go!");
  });
  versus.on(sided(moved), (game, { index, payload: { how } }) => {
    if (how === "shift" || how === "turn") sounds[how].play(game, from(index));
  });
  versus.on(sided(swapped), (game, { index }) => sounds.swap.play(game, from(index)));
  versus.on(sided(locked), (game, { index, payload: { piece, cleared } }) => {
    const { combo } = game.state.sides[index].well;
    sounds.lock.play(game, from(index));
    if (cleared.length > 0) sounds.clear.play(game, { ...from(index), pitch: 1 + (cleared.length + combo - 1) / 12 });
    for (const y of cleared) burstRow(game, rowOf(index, y), piece.color);
  });
  versus.on(threatened, (game, index) => sounds.threat.play(game, from(index)));
  versus.on(rose, (game, index) => {
    sounds.rise.play(game, from(index));
    shake(game, 2, 150);
  });
  versus.on(decided, (game) => {
    sounds[game.state.winner === undefined ? "lost" : "levelUp"].play(game);
    game.say(verdictOf(game));
  });
}
