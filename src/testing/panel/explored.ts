import type { AnyGame } from "../../core/definition.js";
import type { FoundRun, SearchNews, SearchResult } from "../../hosts/author/search-messages.js";
import { parseReplay } from "../../state/playback.js";
import { describeReport, mapOf } from "../explore/describe.js";
import { EXPLORE_SECONDS, explore } from "../explore/explore.js";
import { type ExploreOptions, type ExploreReport, hasFault } from "../explore/report.js";
import { simulate } from "../simulate.js";
import { now } from "../traps.js";

const TELLS_EVERY_MS = 100;

function runOf(game: AnyGame, kind: FoundRun["kind"], lines: string[], luck: boolean[] = []): FoundRun {
  const run = simulate(game, luck.length > 0 ? { luck } : {});
  try {
    for (const line of lines) run.type(line);
  } catch {
    // The replay ends in the fault.
  }
  return { kind, message: lines.join(", "), replay: parseReplay(run.replay()) };
}

function resultOf(game: AnyGame, report: ExploreReport): SearchResult {
  const { win, deadEnd, luck, fault } = report;
  const faults = [
    ...(fault ? [runOf(game, "crash", fault.commands)] : []),
    ...(deadEnd?.length ? [runOf(game, "dead end", deadEnd, luck.deadEnd)] : []),
  ];
  const wins = win ? [runOf(game, "win", win, luck.win)] : [];
  const runs = hasFault(report) ? [...faults, ...wins] : [...wins, ...faults];
  return {
    verdict: hasFault(report) ? "faults" : report.ok ? "solved" : "nothing",
    words: describeReport(game.title, report, "`tickwright explore` can be given more."),
    map: game.guide && mapOf(game, report),
    runs,
    lands: runs.length > 0,
    suspicions: [],
  };
}

/** Explores a text game, and tells a panel how that goes and what comes of it. */
export function exploreForPanel(game: AnyGame, bounds: ExploreOptions, tell: (news: SearchNews) => void): void {
  const began = now();
  const spent = (): number => Math.min(1, (now() - began) / (1000 * (bounds.seconds ?? EXPLORE_SECONDS)));
  let toldAt = began;
  const report = explore(game, {
    ...bounds,
    onProgress(doing) {
      if (now() < toldAt + TELLS_EVERY_MS) return;
      toldAt = now();
      tell({ progress: { doing, spent: spent() } });
    },
    onVerdict: (known) => tell({ progress: { doing: "Exploring", spent: spent() }, soFar: resultOf(game, known) }),
  });
  tell({ result: resultOf(game, report) });
}
