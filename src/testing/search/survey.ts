// What a search did and did not get to, as plain data.
import type { Point } from "../../core/geometry.js";
import type { ReplayFile } from "../../state/recorder.js";
import type { Field } from "./field.js";
import type { Spot } from "./ground.js";
import type { Search } from "./search.js";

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
  chart: Chart | undefined;
}

/** For each field of the state that changed: its least and its most, as in `floor: [1, 2]`, or its first few words. */
export type Reached = Record<string, [low: number, high: number] | string[]>;

export const reachedIn = (survey: Survey | undefined): Reached => ({ ...survey?.ranges, ...survey?.words });

/** A trap must have been played in for this many moves for each place in it. */
const TRAP_VISITS = 25;
const MOST_TRAPS = 3;
const LEAST_GROWTH = 100;

const nameOf = ({ path }: Field): string => path.replace(/(^|number of )state\./, "$1");
const rounded = (value: number): number =>
  Math.abs(value) >= 1e300 ? value * Infinity : Number.isInteger(value) ? value : Number(value.toFixed(2));

/** All that a walk from some places leads to. */
function closureOf(from: Iterable<Spot>, next: (spot: Spot) => Iterable<Spot>): Set<Spot> {
  const reached = new Set(from);
  for (const spot of reached) for (const each of next(spot)) reached.add(each);
  return reached;
}

/** Groups of well-tried places from which no way was ever found to an ending, out of the level, or back to its start. */
function trapsIn(spots: Spot[]): Spot[][] {
  const starts = new Map(spots.toReversed().map((spot) => [spot.level, spot]));
  // The move that ends a game makes no way, so a place where games only ever end has none in or out.
  const ends = spots.filter(({ isExit, ways, sources }) => isExit || ways.size + sources.length === 0);
  const safe = closureOf([...starts.values(), ...ends], (spot) => spot.sources);
  const hasSomeExit = new Set(spots.filter(({ isExit }) => isExit).map(({ level }) => level));
  const sizes = new Map<number, number>();
  for (const { level } of spots) sizes.set(level, (sizes.get(level) ?? 0) + 1);
  const traps: Spot[][] = [];
  const seen = new Set<Spot>();
  // From the most visited, so that each is named by where the player ends up.
  for (const spot of spots.filter((each) => !safe.has(each)).sort((a, b) => b.visits - a.visits)) {
    if (seen.has(spot)) continue;
    const trap = [...closureOf([spot], (each) => (seen.has(each) ? [] : each.ways.keys()))];
    const isNew = !trap.some((each) => seen.has(each));
    for (const each of trap) seen.add(each);
    // A level that is all one trap is only a level that was not finished.
    const isPart = hasSomeExit.has(spot.level) || trap.length * 2 < (sizes.get(spot.level) ?? 0);
    if (isNew && isPart && trap.reduce((sum, { visits }) => sum + visits, 0) >= TRAP_VISITS * (trap.length + 2))
      traps.push(trap);
  }
  return traps.slice(0, MOST_TRAPS);
}

function growthIn(fields: readonly Field[]): Suspicion[] {
  return fields
    .filter(
      ({ sort, shrank, low, high, first = 0, isPlural }) =>
        sort === "size" && !shrank && !isPlural && high - Math.max(low, first) >= LEAST_GROWTH,
    )
    .map((field) => ({
      kind: "growth",
      message: `The ${nameOf(field)} only ever grew, to ${field.high}. If nothing removes them, a long game will slow down.`,
    }));
}

export function surveyOf(search: Search): Survey {
  const { walker, senses } = search;
  const { ground, deepest } = search.archive;
  const order = ["progress", "vital", "place", "setback", "busy", "clock", "still"];
  const fields = senses.reader.fields
    .filter(
      ({ isPlural, isCopy, isProse, sort, children, parent }) =>
        (!isPlural && !isCopy && !isProse && sort !== "tally" && children.size === 0 && !parent?.isPlural) ||
        (sort === "size" && !isPlural),
    )
    .sort((a, b) => order.indexOf(a.role) - order.indexOf(b.role) || a.path.length - b.path.length);
  const numbers = fields.filter(({ isWords, low, high }) => !isWords && low < high);
  const words = fields.filter((field) => field.isWords && field.words.size > 1);
  const spots = [...ground.spots.values()];
  const traps = trapsIn(spots);
  const axes = [...senses.habits.values()].find(({ isPoint }) => isPoint);
  const level = spots.filter((spot) => spot.level === deepest.level);
  const shown = level.length > 0 ? level : spots.filter((spot) => spot.level === spots.at(-1)?.level);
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
    words: Object.fromEntries(words.map((field) => [nameOf(field), [...field.words]])),
    telling: fields.filter(({ role }) => order.indexOf(role) < 4).map(nameOf),
    suspicions: [...stuck, ...growthIn(senses.reader.fields)],
    deepest: walker.replayTo(deepest.moment),
    depth: deepest.depth,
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
            entry: walker.replayTo(shown[0].moment),
          }
        : undefined,
  };
}

/**
 * What some searches reached between them. The way and the chart are those of the one that went deepest. One that was
 * too short to find the player's place takes every step for progress, so it counts only if none has a chart.
 */
export function joinSurveys(surveys: readonly Survey[]): Survey | undefined {
  const [best, ...others] = surveys.toSorted((a, b) => Number(!a.chart) - Number(!b.chart) || b.depth - a.depth);
  if (!best) return undefined;
  const joined = { ...best, ranges: { ...best.ranges }, words: { ...best.words }, suspicions: [...best.suspicions] };
  for (const { ranges, words, suspicions } of others) {
    for (const [name, [low, high]] of Object.entries(ranges)) {
      const [least, most] = Object.hasOwn(joined.ranges, name) ? joined.ranges[name] : [low, high];
      joined.ranges[name] = [Math.min(least, low), Math.max(most, high)];
    }
    for (const [name, list] of Object.entries(words))
      joined.words[name] = [...new Set([...(Object.hasOwn(joined.words, name) ? joined.words[name] : []), ...list])];
    // Another search's word for the same kind of thing is most likely the same thing.
    const kinds = new Set(joined.suspicions.map(({ kind }) => kind));
    joined.suspicions.push(...suspicions.filter(({ kind }) => !kinds.has(kind)));
  }
  return joined;
}
