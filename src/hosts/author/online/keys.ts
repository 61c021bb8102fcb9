// How one keyboard is shared between two sides that would each have their own.
import type { AnyGame } from "../../../core/definition.js";
import type { Controls } from "../../../core/keys.js";
import { keyLabel, usualControls } from "../../../graphics/key-names.js";
import { deviceOf } from "../../player/seat.js";

const isKey = (key: string): boolean => deviceOf(key) === "";

/** The controls of the first two seats, if the game's `seats` give keys to both. Each side has a pointer of its own. */
export function sharesOf(game: AnyGame): Controls[] | undefined {
  const seats = [0, 1].map((index) => usualControls(game, index));
  if (!seats.every((controls) => Object.values(controls).flat().some(isKey))) return undefined;
  const pointersOf = (action: string): string[] =>
    [game.controls as Controls, ...seats].flatMap((each) => each[action].filter((key) => deviceOf(key) === "Pointer"));
  return seats.map((controls) =>
    Object.fromEntries(
      Object.entries(controls).map(([action, keys]) => [action, [...new Set([...keys, ...pointersOf(action)])]]),
    ),
  );
}

/** The first key of each action, as it is printed. */
export const keysIn = (controls: Controls): string =>
  Object.values(controls)
    .flatMap((keys) => keys.filter(isKey).slice(0, 1).map(keyLabel))
    .join(" ");
