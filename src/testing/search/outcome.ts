// Puts together what lanes found.
import { platform } from "#platform";
import type { AnyGame } from "../../core/definition.js";
import { type FaultKind, formatReplay, type ReplayFile } from "../../state/recorder.js";
import { colorCheckOf } from "../hints.js";
import { handlersOf, type LaneResult } from "./brief.js";
import type { Found } from "./judge.js";
import { joinSurveys, type Survey } from "./survey.js";
import { inputsByPlayerIn, leaversIn } from "./whose.js";

/** One fault, made as small as it would go. */
export interface Finding {
  kind: FaultKind;
  message: string;
  /** How many input events it takes. */
  inputs: number;
  /** In a game that has `players`: how many of those are each player's, for all who take part. */
  inputsByPlayer?: number[];
  /** The indexes of the players who leave in it, if any do. */
  leavers?: number[];
  /** The tick on which it happens. */
  ticks: number;
  /** The text of a replay file that shows it. */
  replay: string;
}

export interface Outcome {
  ticks: number;
  findings: Finding[];
  win: ReplayFile | undefined;
  /** Whether it reached its goal by input that did not do so again. */
  slipped: boolean;
  unreached: { scenes: string[]; handlers: string[]; endings: string[] };
  survey: Survey | undefined;
  /** How often each branch of metered code was taken. */
  branches: number[];
}

/** Where lanes found the same fault, the smallest stands. */
function findingsOf(found: readonly Found[]): Finding[] {
  const findings = new Map<string, Found>();
  for (const each of found) {
    // One piece of hidden state spoils many values, so one stands for all.
    const key = each.fault.shownBy === "playing again" ? "hidden" : each.fault.key;
    const { events, ticks } = findings.get(key)?.replay ?? { events: { length: Infinity }, ticks: 0 };
    if ((each.replay.events.length - events.length || each.replay.ticks - ticks) < 0) findings.set(key, each);
  }
  return [...findings.values()].map(({ fault: { kind, message }, replay }) => ({
    kind,
    message,
    inputs: replay.events.length,
    ...inputsByPlayerIn(replay),
    ...leaversIn(replay),
    ticks: replay.ticks,
    replay: formatReplay(replay),
  }));
}

/**
 * If it is to be `repeatable`, and a lane got what was wanted, only the one that took the fewest ticks counts. How far
 * the others had got by then is a matter of luck.
 */
export function outcomeOf(game: AnyGame, all: readonly LaneResult[], repeatable: boolean): Outcome {
  const lanes = all.toSorted((a, b) => a.index - b.index);
  const settled = lanes.filter((lane) => lane.settled).sort((a, b) => a.ticks - b.ticks);
  const results = repeatable && settled.length > 0 ? [settled[0]] : lanes;
  for (const color of results.flatMap(({ misspeltColors }) => misspeltColors)) colorCheckOf(game).check(color);
  const reached = (what: keyof LaneResult["reached"], each: string | number): boolean =>
    results.some((result) => (result.reached[what] as unknown[]).includes(each));
  const handlers = handlersOf(game).filter(({ isEngines }, i) => !isEngines && !reached("handlers", i));
  // The first lane to finish stops the others, whose wins may then be hardly shortened at all.
  const wins = results.flatMap(({ win }) => win ?? []).sort((a, b) => a.events.length - b.events.length);
  const branches: number[] = [];
  for (const result of results)
    for (const [i, times] of result.reached.branches.entries()) branches[i] = (branches[i] ?? 0) + times;
  return {
    ticks: results === lanes ? lanes.reduce((sum, { ticks }) => sum + ticks, 0) : results[0].ticks * lanes.length,
    findings: findingsOf(results.flatMap(({ found }) => found)),
    win: wins[0],
    slipped: results.some((result) => result.slipped),
    unreached: {
      scenes: [...game.scenes.keys()].filter((name) => !reached("scenes", name)),
      handlers: handlers.map(({ label, site }) => [label, platform.placeIn(site.stack)].filter(Boolean).join(" at ")),
      endings: ["won", "lost"].filter((ending) => !reached("endings", ending)),
    },
    survey: joinSurveys(results.flatMap(({ survey }) => survey ?? [])),
    branches,
  };
}
