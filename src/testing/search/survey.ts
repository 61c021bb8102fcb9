// What a search did and did not get to, as plain data.
import type { Point } from "../../core/geometry.js";
import type { ReplayFile } from "../../state/recorder.js";
import { WON } from "./archive.js";
import type { Field } from "./field.js";
import type { Spot } from "./ground.js";
import type { Search } from "./search.js";
import { leaderAt, type Moment } from "./walker.js";

/** Something that may be a fault, and may as well be meant. */
export interface Suspicion {
  /** "stuck" for a place from which it could neither win nor lose, and "growth" for what only ever grew. */
  kind: "stuck" | "growth";
  message: string;
}

/** The places of one level, in the game's own numbers. */
export interface Chart {
  /** The fields that say where the player is. */
  axes: string[];
  /** How far apart places are. */
  cell: number;
  spots: (Point & { visits: number; deaths: number; isTrap: boolean })[];
  /** The way into the level. */
  entry: ReplayFile;
}

export interface Survey {
  /** The least and the most that each number was, for those that changed. Those that matter most are first. */
  ranges: Record<string, [low: number, high: number]>;
  /** The first few words that each field of words held. */
  words: Record<string, string[]>;
  /** Which of those say how far the game got. */
  telling: string[];
  suspicions: Suspicion[];
  deepest: ReplayFile;
  depth: number;
  /** How many ticks the longest search that it is of played. */
  ticks: number;
  chart: Chart | undefined;
}

/** For each field of the state that changed: its least and its most, as in `floor: [1, 2]`, or its first few words. */
export type Reached = Record<string, [low: number, high: number] | string[]>;

export const reachedIn = (survey: Survey | undefined): Reached => ({ ...survey?.ranges, ...survey?.words });

const LEAST_GROWTH = 100;
/** What is often found at one greatest size has a limit, as a trail does that drops its oldest item for each new one. */
const MOST_PEAKS = 12;

/** The flags of a crowd are counted, as in "number of coins[].taken". */
const nameOf = ({ path, isFlag, isPlural }: Field): string =>
  (isFlag && isPlural ? `number of ${path}` : path).replace(/(^|number of )state\./, "$1");
const ROLES = ["vital", "progress", "place", "setback", "busy", "clock", "still"];
/** How an object looks and moves, and where one of a list is, say little of how far a game got. */
const INCIDENTAL = /\.(v[xy]|gravity|width|height|colou?r|\w+Ms)$|^state.*\](\.[xy])?$/;
/** How much a field says of that, from 0 for the most. */
function rankOf({ role, path, isFlag, isPlural, isOneWay }: Field): number {
  // A distance or a time that only grows is how far a game of staying alive got.
  if ((role === "busy" || role === "clock") && isOneWay && !INCIDENTAL.test(path)) return ROLES.indexOf("setback");
  return ROLES.indexOf(role === "progress" && INCIDENTAL.test(path) && !(isFlag && isPlural) ? "busy" : role);
}
const rounded = (value: number): number =>
  Math.abs(value) >= 1e300 ? value * Infinity : Number.isInteger(value) ? value : Number(value.toFixed(2));

const earliestOf = (spots: readonly Spot[]): Spot => spots.reduce((a, b) => (b.moment.tick < a.moment.tick ? b : a));

/** In a long, narrow level, the furthest along it is deeper than the most done in it. */
function farEndOf(spots: readonly Spot[]): Moment | undefined {
  if (spots.length === 0) return undefined;
  const start = earliestOf(spots);
  const [across, down] = (["x", "y"] as const).map((axis) => {
    const end = spots.reduce((a, b) => (Math.abs(b[axis] - start[axis]) > Math.abs(a[axis] - start[axis]) ? b : a));
    return { end, length: Math.abs(end[axis] - start[axis]) };
  });
  const [long, short] = across.length > down.length ? [across, down] : [down, across];
  return short.length > 0 && long.length > 5 * short.length ? long.end.moment : undefined;
}

function growthIn(fields: readonly Field[]): Suspicion[] {
  return fields
    .filter(
      ({ sort, downs, peaks, low, high, first = 0, isPlural }) =>
        sort === "size" &&
        downs === 0 &&
        peaks < MOST_PEAKS &&
        !isPlural &&
        high - Math.max(low, first) >= LEAST_GROWTH,
    )
    .map((field) => ({
      kind: "growth",
      message: `The ${nameOf(field)} only ever grew, to ${field.high}. If nothing removes them, a long game will slow down.`,
    }));
}

export function surveyOf(search: Search): Survey {
  const { walker, senses } = search;
  const { ground, deepest } = search.archive;
  const fields = senses.reader.fields
    .filter(
      ({ isPlural, isCopy, isProse, isFlag, role, sort, children, parent }) =>
        (!isPlural && !isCopy && !isProse && sort !== "tally" && children.size === 0 && !parent?.isPlural) ||
        (sort === "size" && !isPlural) ||
        (isFlag && isPlural && !isCopy && role === "progress"),
    )
    .sort((a, b) => rankOf(a) - rankOf(b) || a.path.length - b.path.length);
  const numbers = fields.filter(
    ({ isWords, isFlag, isPlural, low, high }) => !isWords && (!isFlag || isPlural) && low < high,
  );
  const words = fields.filter((field) =>
    field.isWords ? field.words.size > 1 : field.isFlag && !field.isPlural && field.low < field.high,
  );
  const traps = search.deadEnds.found;
  const shown = ground.spotsOf(deepest.level);
  const player = leaderAt(shown[0]?.moment ?? walker.root);
  const axes = [...senses.habits.values()].find(({ isPoint, leader }) => isPoint && leader === player);
  const trapped = new Set(traps.flat());
  const stuck = traps.map(([{ x, y, moment }]): Suspicion => {
    const [across, down] = axes?.place.map(nameOf) ?? [];
    return {
      kind: "stuck",
      message: `Near ${across} ${rounded(x)}, ${down} ${rounded(y)}, first reached on tick ${moment.tick}, it could neither win, lose nor get out.`,
    };
  });
  return {
    ranges: Object.fromEntries(numbers.map((field) => [nameOf(field), [rounded(field.low), rounded(field.high)]])),
    words: Object.fromEntries(
      words.map((field) => [nameOf(field), field.isWords ? [...field.words] : ["false", "true"]]),
    ),
    telling: fields.filter((field) => rankOf(field) < ROLES.indexOf("busy")).map(nameOf),
    suspicions: [...stuck, ...growthIn(senses.reader.fields)],
    deepest: walker.replayTo((deepest.depth < WON && farEndOf(shown)) || deepest.moment),
    depth: deepest.depth,
    ticks: walker.ticks,
    chart:
      axes && shown.length > 0
        ? {
            axes: axes.place.map(nameOf),
            cell: axes.cell,
            spots: shown.map((spot) => ({
              x: spot.x,
              y: spot.y,
              visits: spot.visits,
              deaths: spot.deaths,
              isTrap: trapped.has(spot),
            })),
            entry: walker.replayTo(earliestOf(shown).moment),
          }
        : undefined,
  };
}

/**
 * What some searches reached between them. The way and the chart are those of the one that went deepest. One that was
 * too short to find the player's place takes every step for progress, so it counts only if none has a chart.
 */
export function joinSurveys(surveys: readonly Survey[]): Survey | undefined {
  const [best, ...others] = surveys.toSorted(
    (a, b) => Number(!a.chart) - Number(!b.chart) || b.depth - a.depth || b.ticks - a.ticks,
  );
  if (!best) return undefined;
  // A short search has not seen where growth stops. One's word for a dead end is most likely another's too.
  const longest = surveys.reduce((a, b) => (b.ticks > a.ticks ? b : a));
  const ofKind = (kind: Suspicion["kind"], survey: Survey) => survey.suspicions.filter((each) => each.kind === kind);
  const stuck = [best, ...others].map((each) => ofKind("stuck", each)).find(({ length }) => length > 0) ?? [];
  const suspicions = [...stuck, ...ofKind("growth", longest)];
  const joined = { ...best, ranges: { ...best.ranges }, words: { ...best.words }, suspicions, ticks: longest.ticks };
  for (const { ranges, words } of others) {
    for (const [name, [low, high]] of Object.entries(ranges)) {
      const [least, most] = Object.hasOwn(joined.ranges, name) ? joined.ranges[name] : [low, high];
      joined.ranges[name] = [Math.min(least, low), Math.max(most, high)];
    }
    for (const [name, list] of Object.entries(words))
      joined.words[name] = [...new Set([...(Object.hasOwn(joined.words, name) ? joined.words[name] : []), ...list])];
  }
  return joined;
}
