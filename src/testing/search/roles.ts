// The rules by which a field is taken for a place, progress, a clock and so on, from how it has behaved.
import type { Field, Role } from "./field.js";
import { pairOf } from "./habits.js";

/** What a search has seen of the whole game. */
interface Seen {
  /** The fields that are the player's place in some scene. */
  places: ReadonlySet<Field>;
  /** How many moves have changed something other than a clock, sent the player elsewhere unhurt, and lost the game. */
  moves: number;
  jumps: number;
  losses: number;
}

/** A count of deaths and a count of floors that are made at random both rise as the player is sent elsewhere. */
const LEVEL_NAME = /depth|floor|level|stage|room|world/i;

function roleOf(field: Field, seen: Seen): Role {
  const { changes, drifts, trials, sways, isOneWay } = field;
  if (field.key === "progress" && !field.parent?.parent) return "progress";
  if (seen.places.has(field)) return "place";
  if (drifts > 0 && drifts * 4 >= trials && sways * 2 < drifts) return "clock";
  if (field.ranOut >= 2 && field.ranOut * 3 >= seen.losses && (field.first ?? 0) > 0 && field.downs >= field.ups)
    return "vital";
  if (changes === 0) return "still";
  if (field.isCopy || field.isProse || (field.stamps > 3 && field.stamps >= 0.9 * changes) || isPassing(field))
    return "busy";
  if (field.jumps * 2 > changes && [...field.leftFrom.values()].some(({ size }) => size > 4) && isOneWay)
    return LEVEL_NAME.test(String(field.key)) ? "progress" : "setback";
  // What a crowd does by itself, such as turning at the ends of its beats.
  if (field.isPlural && field.sort === "value" && drifts > 0 && !isOneWay && sways === 0) return "busy";
  // Where things are is for the layout to tell, and so is the order of some words.
  if (field.isPlural && field.sort === "value" && (field.isWords || pairOf(field))) return "busy";
  // What a press can raise at any time, such as a count of jumps, is no achievement.
  if (isOneWay && sways > 0 && sways * 3 >= trials && rateOf(field, seen) > 0.03 && field.besidePoint * 2 > changes)
    return "busy";
  if (changes < 6) return "progress";
  const runsOn = field.streaks * 3 > changes && !(isOneWay && field.counts === changes);
  const flickers = field.flickers * 4 > changes && (field.besidePoint * 2 > changes || !field.isWords);
  return rateOf(field, seen) > (isOneWay ? 0.4 : 0.25) || flickers || runsOn ? "busy" : "progress";
}

/** The share of moves that change a field, since the first that did. */
function rateOf({ changes, bornAt }: Field, seen: Seen): number {
  return changes / (seen.moves - bornAt + 8);
}

/** Whether a field belongs to scene objects of a kind that comes and goes, such as shots. */
function isPassing(field: Field): boolean {
  let kind = field;
  while (kind.parent?.parent) kind = kind.parent;
  const size = kind.isInScene ? kind.measures.get("#") : undefined;
  return (
    size !== undefined &&
    Math.min(size.ups, size.downs) > 8 &&
    Math.min(size.ups, size.downs) * 2 > Math.max(size.ups, size.downs) &&
    size.jumps * 4 < size.changes
  );
}

/** Decides what a field is, and whether it tells levels or positions apart. */
export function assignRole(field: Field, seen: Seen): void {
  const role = (field.role = roleOf(field, seen));
  const counts = field.isOneWay && field.values.size > 4 && !field.isPlural;
  field.isLevel =
    role === "progress" &&
    field.sort === "value" &&
    !field.isPlural &&
    !field.path.includes("[") &&
    field.jumps * 1.5 >= field.changes &&
    field.jumps * 8 >= seen.jumps &&
    rateOf(field, seen) < 0.03 &&
    field.changes > 0;
  if (field.isProse && field.parent && field.key === "[") field.parent.isLog = true;
  // Beside a place, what else changes with most moves only echoes them, as the way that the player faces does.
  const echoes = field.besidePoint * 2 > field.changes && role === "busy" && !field.isPlural;
  if (field.sort === "value")
    field.inLayout =
      field.children.size > 0 ||
      !(role === "clock" || role === "place" || role === "vital" || counts || echoes || field.isProse);
  else if (field.sort === "size" && field.parent && counts && role === "busy" && !field.parent.isInScene)
    field.parent.isLog = true;
}
