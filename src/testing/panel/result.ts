// Puts what a search did into words and runs for the author's panel.
import type { AnyGame } from "../../core/definition.js";
import type { FoundRun, SearchRequest, SearchResult } from "../../hosts/author/search-messages.js";
import { counted } from "../../hosts/counted.js";
import { parseReplay } from "../../state/playback.js";
import type { ReplayFile } from "../../state/recorder.js";
import type { Outcome } from "../search/outcome.js";
import { isLittlePlay, playTime, SLIPPED } from "../words.js";

/** How a search for a goal or for faults is going. `shortening` is true once it has stopped looking. */
export function doingOf({
  ticks,
  findings,
  shortening,
}: {
  ticks: number;
  findings: number;
  shortening: boolean;
}): string {
  const found = findings > 0 ? `, ${counted(findings, "fault")}` : "";
  return shortening ? "Shortening what it found" : `${counted(ticks, "tick")}${found}`;
}

/** `stopped` is true if the author ended the search early. */
export function resultOf(game: AnyGame, request: SearchRequest, searched: Outcome, stopped: boolean): SearchResult {
  const { goal, load } = request;
  const { win, findings, survey, ticks } = searched;
  const first = load?.ticks ?? 0;
  const lengthOf = (replay: ReplayFile): string => playTime(game, replay.ticks - first);
  // Showing a hang holds the page up for seconds, so it is the last that should land unasked.
  const faults = findings
    .toSorted((a, b) => +(a.kind === "hang") - +(b.kind === "hang"))
    .map(({ kind, message, replay }): FoundRun => ({ kind, message, replay: parseReplay(replay) }));
  const deepest: FoundRun[] =
    survey && survey.deepest.ticks > first
      ? [
          {
            kind: "deepest",
            message: `The furthest that it got, in ${lengthOf(survey.deepest)}.`,
            replay: survey.deepest,
          },
        ]
      : [];
  const suspicions = win ? [] : (survey?.suspicions.map(({ message }) => message) ?? []);
  const from = load ? `from tick ${first}` : "from the start";
  const played = game.screen ? `${counted(ticks, "tick")} (${playTime(game, ticks)} of play)` : playTime(game, ticks);
  const opening = stopped ? "Stopped. " : "";
  const verdict = faults.length > 0 ? "faults" : "nothing";

  if (goal === undefined) {
    const found = faults.length > 0 ? counted(faults.length, "fault") : "nothing";
    const caveat = faults.length === 0 && isLittlePlay(game, ticks) ? " That is too little play to go by." : "";
    const words = `${opening}Found ${found} ${from}, in ${played}.${caveat}`;
    return { verdict, words, runs: faults.length > 0 ? faults : deepest, lands: faults.length > 0, suspicions };
  }
  const aim = `${goal === "won" ? "win" : `reach "${goal}"`} ${from}`;
  const met = faults.length > 0 ? ` It met ${counted(faults.length, "fault")} on the way.` : "";
  if (!win) {
    const words = `${opening}Found no way to ${aim}, in ${played}. ${searched.slipped ? SLIPPED : "That is no proof that there is none."}${met}`;
    const runs = [...deepest, ...faults];
    return { verdict, words, runs, lands: !stopped && runs.length > 0, suspicions };
  }
  const inputs = game.screen ? ` and ${counted(win.events.length, "input")}` : "";
  const run: FoundRun = { kind: "win", message: `It takes ${lengthOf(win)}${inputs}.`, replay: win };
  return { verdict: "solved", words: `Found a way to ${aim}.${met}`, runs: [run, ...faults], lands: true, suspicions };
}
