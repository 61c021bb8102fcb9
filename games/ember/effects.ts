// Sound, sparks and speech. They listen to the game, and it would play the same without them.
import { burst, centerOf, distance, flash, type Message, type Point, type Sound, shake } from "tickwright";
import * as M from "./messages.js";
import { GEM_COUNT, ROOMS } from "./mountain.js";
import { COLORS, DIM, FIRE, FROST, GOLD } from "./palette.js";
import { sounds, tunes } from "./sounds.js";
import type { Ember, Rules } from "./types.js";

const { foothills, hollow, works, dawn } = tunes;
const ROOM_TUNES = [foothills, foothills, foothills, hollow, hollow, works, works, foothills];
const WOOD = [COLORS.t, COLORS.n];

const BURSTS: [Message<Point>, Sound, colors: string[], count: number][] = [
  [M.DOUSED, sounds.hiss, [...FIRE, DIM], 26],
  [M.BRAZIER_LIT, sounds.kindle, FIRE, 14],
  [M.GEM_TAKEN, sounds.gem, [COLORS.p, COLORS.w], 18],
  [M.KEY_TAKEN, sounds.key, [GOLD], 10],
  [M.UNLOCKED, sounds.unlock, [...WOOD, GOLD], 28],
  [M.CRATE_BROKEN, sounds.crack, WOOD, 14],
  [M.SPRUNG, sounds.spring, [COLORS.p, COLORS.w], 6],
  [M.STOMPED, sounds.squelch, FROST, 14],
];

function heroEffects(game: Ember): void {
  const { hero } = game.state;
  if (hero.dead) return;
  const feet = { x: centerOf(hero).x, y: hero.y + hero.height };
  if (hero.jumped) sounds.jump.play(game);
  if (hero.landed) sounds.land.play(game);
  if (hero.jumped || hero.landed) burst(game, feet, { count: 4, colors: [DIM], speed: 30, size: 2, durationMs: 220 });
  if (game.tick % (hero.pose === "idle" ? 20 : 6) === 0)
    burst(game, centerOf(hero), { count: 1, colors: FIRE, speed: 14, size: 1.5, gravity: -70, durationMs: 600 });
}

function narrate(ember: Rules): void {
  const sayRoom = ({ say, state }: Ember): void => say(`${ROOMS[state.room].name}.`);
  ember.on(M.BEGUN, sayRoom).on(M.ENTERED, sayRoom);
  ember.on(M.DOUSED, ({ say }) => say("Put out. Back to the last brazier."));
  ember.on(M.BRAZIER_LIT, ({ say }) => say("Brazier lit."));
  ember.on(M.GEM_TAKEN, ({ say, state }) => say(`Gem ${state.gems} of ${GEM_COUNT}.`));
  ember.on(M.KEY_TAKEN, ({ say }) => say("You have a key."));
  ember.on(M.KEY_LOST, ({ say }) => say("The key is back where it was."));
  ember.on(M.UNLOCKED, ({ say }) => say("The door opens."));
  ember.on(M.ROOM_RESET, ({ say }) => say("The room is as it was."));
  ember.on(M.PLATE_MOVED, ({ say }, { opens }) => opens && say("The gate rises."));
  ember.on(M.BEACON_LIT, ({ say, state }) =>
    say(`The beacon burns again. ${state.gems} of ${GEM_COUNT} gems, and ${state.score} points.`),
  );
}

export function effects(ember: Rules): void {
  narrate(ember);
  ember.music(({ state }) => (state.litAtMs === undefined ? ROOM_TUNES[state.room] : dawn), { fadeMs: 1200 });
  ember.onUpdate(heroEffects);
  for (const [message, sound, colors, count] of BURSTS) {
    ember.on(message, (game, point) => {
      sound.play(game, { at: point });
      burst(game, point, { count, colors, speed: 70, size: 2, durationMs: 450 });
    });
  }
  ember.on(M.DOUSED, (game) => shake(game, 3, 200));
  ember.on(M.REKINDLE, (game) => {
    sounds.kindle.play(game, { volume: 0.5, pitch: 1.5 });
    flash(game, game.state.hero, 140);
  });
  ember.on(M.PLATE_MOVED, (game, { down, opens }) => {
    sounds.click.play(game, { pitch: down ? 1 : 0.7 });
    if (opens) sounds.gate.play(game);
  });
  ember.on(M.STAMPED, (game, point) => {
    const nearness = 1 - distance(point, game.state.hero) / 150;
    if (nearness <= 0) return;
    sounds.thud.play(game, { volume: nearness, at: point });
    shake(game, 2 * nearness, 120);
    burst(game, point, { count: 8, colors: [DIM], speed: 80, size: 2, durationMs: 260 });
  });
  ember.on(M.BEACON_LIT, (game, point) => {
    sounds.blaze.play(game);
    shake(game, 3, 900);
    burst(game, point, { count: 120, colors: FIRE, speed: 130, size: 2, gravity: 30, durationMs: 2400 });
  });
}
