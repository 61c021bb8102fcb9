import type { Rulebook } from "../rules/compile.js";
import type { Problem } from "../world/problems.js";
import { idleAfters, misspeltVerbs, swallowingStars, unknownVerbs } from "./commands.js";
import { hiddenAlternatives, hiddenRules } from "./hidden.js";
import { misplacedMentions } from "./mentions.js";
import { misspeltNouns } from "./nouns.js";
import { Parts } from "./parts.js";
import { neverChanged } from "./unchanged.js";
import { misspeltExits, oneSidedDoors } from "./ways.js";
import { joinedCommands, joinedNames, strayMarks, unknownBlanks, unknownBraces, unknownTags } from "./wording.js";

const CHECKS: ((book: Rulebook, parts: Parts) => Iterable<Problem>)[] = [
  misspeltNouns,
  hiddenRules,
  hiddenAlternatives,
  neverChanged,
  misplacedMentions,
  swallowingStars,
  idleAfters,
  unknownTags,
  unknownBraces,
  strayMarks,
  unknownBlanks,
  joinedNames,
  joinedCommands,
  misspeltExits,
  oneSidedDoors,
  unknownVerbs,
  misspeltVerbs,
];

/** What is probably a slip in a world that compiles. Where a check cannot be fairly sure, it says nothing. */
export function checkWorld(book: Rulebook): Problem[] {
  const parts = new Parts(book.world);
  return CHECKS.flatMap((check) => [...check(book, parts)]);
}
