// Keys and doors, crates and plates, and putting a room back as it was.
import { attach, Body, centerOf, detach } from "tickwright";
import { Hero } from "./hero.js";
import { Crate, Gate, Plate } from "./machines.js";
import * as M from "./messages.js";
import { placesOf, ROOMS, roomAt } from "./mountain.js";
import { Door, Key, Water } from "./things.js";
import { type Ember, RESET_MS, type Rules } from "./types.js";

function returnKey({ state, emit }: Ember): void {
  if (!state.key) return;
  detach(state.key);
  Object.assign(state.key, state.key.home);
  state.key = undefined;
  emit(M.KEY_LOST);
}

function replaceCrate({ add, emit }: Ember, crate: Crate): void {
  if (crate.dead) return;
  crate.dead = true;
  add(new Crate(crate.home.x, crate.home.y));
  emit(M.CRATE_BROKEN, centerOf(crate));
}

function weigh({ all, emit }: Ember, plate: Plate, change: 1 | -1): void {
  const wasDown = plate.load > 0;
  plate.load += change;
  if (wasDown === plate.load > 0) return;
  emit(M.PLATE_MOVED, { down: !wasDown, opens: all(Gate).some((gate) => gate.plates.includes(plate) && gate.isOpen) });
}

/** Goes back to the brazier at the way in, because the room can be solved from there with its gates shut. */
function resetRoom(game: Ember): void {
  const { state } = game;
  if (state.hero.dead || state.litAtMs !== undefined) return;
  for (const crate of game.all(Crate)) if (roomAt(crate.home) === state.room) replaceCrate(game, crate);
  returnKey(game);
  const [{ x, y }] = placesOf(ROOMS[state.room], "E");
  state.checkpoint = { x, y };
  game.emit(M.REKINDLE);
  game.emit(M.ROOM_RESET);
}

export function puzzles(ember: Rules): void {
  ember.onTouch(Hero, Key, ({ state, emit }, hero, key) => {
    if (state.key) return;
    Object.assign(key, { x: hero.x - 3, y: hero.y - 17 });
    state.key = attach(key, hero);
    emit(M.KEY_TAKEN, centerOf(key));
  });
  ember.onBlocked(Hero, Door, ({ state, emit }, _, door) => {
    if (!state.key) return;
    door.dead = state.key.dead = true;
    state.key = undefined;
    emit(M.UNLOCKED, centerOf(door));
  });
  ember.on(M.DOUSED, returnKey);

  ember.onTouch(Body, Plate, (game, _, plate) => weigh(game, plate, 1));
  ember.onPart(Body, Plate, (game, _, plate) => weigh(game, plate, -1));
  ember.onCrushed(Crate, replaceCrate);
  ember.onTouch(Crate, Water, replaceCrate);
  ember.onUpdate((game) => {
    const { state, input, tickMs } = game;
    const wasShort = state.resetHeldMs < RESET_MS;
    state.resetHeldMs = input.held("reset") ? state.resetHeldMs + tickMs : 0;
    if (wasShort && state.resetHeldMs >= RESET_MS) resetRoom(game);
  });
}
