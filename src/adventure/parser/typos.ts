import { closest, distance } from "../../core/hints.js";
import { wordsOf } from "../world/names.js";
import type { Sight } from "./sight.js";

/** The word that a player's is a slip of the finger for, or the start of, if any. */
export function meantBy(word: string, likely: readonly string[]): string | undefined {
  const slips = word.length > 6 ? 2 : 1;
  // A slip seldom changes the first letter, or the length by much.
  const near = likely.filter(
    (each) =>
      each.length > 2 &&
      each !== word &&
      (each[0] === word[0] || each[0] === word[1]) &&
      Math.abs(each.length - word.length) < 3 &&
      (each.startsWith(word) || distance(word, each) <= slips),
  );
  return word.length > 2 ? closest(word, near) : undefined;
}

/** The words for what is in sight, as players see them, so that a suggestion gives nothing away. */
export function wordsInSight(sight: Sight): string[] {
  return sight.visible().flatMap(({ name, aliases }) => [name, ...aliases].flatMap(wordsOf));
}
