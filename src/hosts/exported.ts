// What a game's module must be, wherever it is loaded.
import { type AnyGame, Definition } from "../core/definition.js";
import { fail } from "../core/errors.js";

export const NO_AWAIT = "a game cannot use top-level await. List its files in assets, which load first.";

/** The game among what a file exports. */
export function gameIn(exported: Record<string, unknown>, file: string): AnyGame {
  return (
    [exported.default, exported].find((each) => each instanceof Definition) ??
    fail(
      `${file} does not export a game. End it with "export default", and what defineGame or defineAdventure gave you.`,
    )
  );
}
