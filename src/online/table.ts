import type { AnyGame } from "../core/definition.js";
import { fail } from "../core/errors.js";
import { type Options, resolveOptions } from "../core/options.js";
import type { Table } from "./protocol.js";

/** What a room for a game is opened with. It refuses a game that cannot be played online. */
export function tableFor(game: AnyGame, options?: Partial<Options>): Table {
  const players = game.players ?? fail(`${game.name} is for one player. Give defineGame players: 2 to play it online.`);
  return { ...players, newcomers: game.takesNewcomers, options: resolveOptions(game, options) };
}

/** Refuses a game that a page or a terminal cannot play online, and gives what its rooms are opened with. */
export function expectOnline(game: AnyGame, options?: Partial<Options>): Table {
  const table = tableFor(game, options);
  if (!game.screen)
    fail(`${game.name} has no screen, and a text game cannot be played online. Give defineGame a screen to draw on.`);
  return table;
}
