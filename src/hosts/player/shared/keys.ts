// Which keys each seat has, once its player's own choices are laid over the game's.
import type { AnyGame } from "../../../core/definition.js";
import type { Controls } from "../../../core/keys.js";
import { isPadKey, usualControls } from "../../../graphics/key-names.js";
import { isRecord } from "../../../state/envelope.js";
import { deviceOf, rebinding } from "../seat.js";

/** The keys that players have chosen, as they are stored. */
export interface StoredKeys {
  controls: Controls;
  seats?: unknown;
}

const mapKeys = (
  controls: Controls,
  change: (keys: readonly string[], action: string) => readonly string[],
): Controls => Object.fromEntries(Object.entries(controls).map(([action, keys]) => [action, change(keys, action)]));

/** Whether a seat has the game's plain `controls`, and so shares its choices with one who plays alone or online. */
export const isPlainSeat = ({ config }: AnyGame, index: number): boolean => index === 0 && !config.seats;

/** What has been chosen for each seat. Whatever makes no sense, or is for an action that has gone, is left out. */
export function choicesIn(game: AnyGame, { controls, seats }: StoredKeys): Controls[] {
  const fits = ([action, keys]: [string, unknown]): boolean =>
    Object.hasOwn(game.controls, action) && Array.isArray(keys) && keys.every((key) => typeof key === "string");
  return Array.from({ length: game.players?.max ?? 1 }, (_, index) => {
    const chosen = isPlainSeat(game, index) ? controls : Object(seats)[index];
    return Object.fromEntries(Object.entries(isRecord(chosen) ? chosen : {}).filter(fits)) as Controls;
  });
}

/** Each seat's keys and buttons. No key is in two: one that was chosen outranks one that the game has since given out. */
export function controlsOfSeats(game: AnyGame, stored: StoredKeys): Controls[] {
  const choices = choicesIn(game, stored);
  const chooserOf = (key: string): number => choices.findIndex((each) => Object.values(each).flat().includes(key));
  return choices.map((chosen, index) =>
    mapKeys({ ...usualControls(game, index), ...chosen }, (keys) =>
      keys.filter((key) => isPadKey(key) || [-1, index].includes(chooserOf(key))),
    ),
  );
}

/**
 * The changes to two seats when the first takes `key` from the second for an action. Whatever that leaves with nothing
 * to press gets the action's old key in exchange, if it has one to spare.
 */
export function exchange(taker: Controls, giver: Controls, action: string, key: string): [Controls, Controls] {
  const taken = rebinding(taker, action, key);
  const kept = Object.values({ ...taker, ...taken }).flat();
  const spare = taker[action].filter((each) => deviceOf(each) === deviceOf(key) && !kept.includes(each)).slice(0, 1);
  const losing = Object.fromEntries(Object.entries(giver).filter(([, keys]) => keys.includes(key)));
  const given = mapKeys(losing, (keys) => {
    const rest = keys.filter((each) => each !== key);
    return rest.every(isPadKey) ? [...spare, ...rest] : rest;
  });
  return [taken, given];
}
