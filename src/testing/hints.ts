import type { AnyGame } from "../core/definition.js";
import { ColorCheck } from "../graphics/color-check.js";
import { printable } from "../hosts/printable.js";

const checks = new WeakMap<AnyGame, ColorCheck>();

/** Warns on the console of each misspelt colour in a game, once however many runs there are. */
export function colorCheckOf(game: AnyGame): ColorCheck {
  if (!checks.has(game)) checks.set(game, new ColorCheck((hint) => console.warn(printable(`${game.name}: ${hint}`))));
  return checks.get(game) as ColorCheck;
}
