// Tells an author what a search did and did not try.
import type { AnyGame } from "../core/definition.js";
import { counted } from "../hosts/counted.js";
import { reachedIn, type Survey } from "../testing/search/survey.js";
import { isLittlePlay, playTime } from "../testing/words.js";
import { linesNeverRun } from "./coverage.js";
import type { Searched } from "./threads/search.js";

const MOST_FIELDS = 12;
const MOST_WORDS = 6;

/** A warning, if so little was played that finding nothing says nothing. */
export function caveatFor(game: AnyGame, { ticks }: Searched): string | null {
  if (!isLittlePlay(game, ticks)) return null;
  return `That is only ${playTime(game, ticks)} of play, so finding nothing means little. Give it more --seconds or --ticks.`;
}

function fieldLines({ ranges, words, telling }: Survey): string[] {
  const names = [...new Set([...telling, ...Object.keys(ranges), ...Object.keys(words)])].filter(
    (name) => Object.hasOwn(ranges, name) || Object.hasOwn(words, name),
  );
  const room = Math.max(4, Math.min(MOST_FIELDS, names.filter((name) => telling.includes(name)).length));
  const shown = names.length > room + 1 ? names.slice(0, room) : names;
  const lines = shown.map((name) => {
    if (Object.hasOwn(ranges, name)) return `  ${name}: ${ranges[name].join("..")}`;
    const some = words[name].slice(0, MOST_WORDS).map((word) => JSON.stringify(word.slice(0, 24)));
    return `  ${name}: ${some.join(", ")}${words[name].length > MOST_WORDS ? ", …" : ""}`;
  });
  return names.length > shown.length
    ? [...lines, `  and ${names.length - shown.length} more, which --json lists`]
    : lines;
}

/** Numbers in rising order, with those that follow each other joined, as in "3, 7-9". */
function spans(numbers: number[]): string {
  const starts = numbers.filter((each, i) => numbers[i - 1] !== each - 1);
  const ends = numbers.filter((each, i) => numbers[i + 1] !== each + 1);
  return starts.map((start, i) => (start === ends[i] ? start : `${start}-${ends[i]}`)).join(", ");
}

const section = (title: string, lines: string[]): string[] => (lines.length > 0 ? [`\n${title}`, ...lines] : []);

/** The same for a program. */
export function triedAsData(searched: Searched, deepest: string | null): object {
  const { survey } = searched;
  return {
    reached: reachedIn(survey),
    neverRun: linesNeverRun(searched),
    suspicions: survey?.suspicions ?? [],
    deepest,
  };
}

/** What was and was not reached. `watch` is the command that shows the deepest run, if that was written. */
export function triedAsText(game: AnyGame, searched: Searched, watch: string | undefined): string[] {
  const { survey, unreached } = searched;
  const missed = [
    ...Object.entries(unreached).flatMap(([what, names]) => names.map((each) => `  ${what.slice(0, -1)} ${each}`)),
    ...Object.entries(linesNeverRun(searched)).map(
      ([file, lines]) => `  ${lines.length > 1 ? "lines" : "line"} ${spans(lines)} of ${file}`,
    ),
  ];
  if (!survey) return [];
  return [
    ...section("Reached:", fieldLines(survey)),
    ...(missed.length > 0 ? section("Never reached:", missed) : ["\nIt reached every scene, handler and ending."]),
    ...section(
      "Suspicions, which may be meant:",
      survey.suspicions.map(({ message }) => `  ${message}`),
    ),
    ...section(`Its deepest run lasts ${playTime(game, survey.deepest.ticks)}:`, watch ? [`  ${watch}`] : []),
  ];
}

/** A line that says how many played and whose the input was, for a game that has players. */
export function whoseInput(inputsByPlayer: readonly number[] | undefined): string[] {
  if (!inputsByPlayer) return [];
  const shares = inputsByPlayer.flatMap((count, i) =>
    count > 0 ? `${counted(count, "input")} by Player ${i + 1}` : [],
  );
  return [`With ${counted(inputsByPlayer.length, "player")}${shares.length > 0 ? `: ${shares.join(", ")}` : ""}.`];
}
