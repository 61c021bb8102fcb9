import { resolve } from "node:path";
import type { AnyGame } from "../core/definition.js";
import { fail } from "../core/errors.js";
import { counted } from "../hosts/counted.js";
import { fileNameFor } from "../hosts/node/store.js";
import { loadSource } from "../loading/load.js";
import { formatReplay } from "../state/recorder.js";
import { foresee } from "../testing/search/foresight.js";
import { secondsFor } from "../testing/search/here.js";
import { checkGoal } from "../testing/search/hints.js";
import { inputsByPlayerIn } from "../testing/search/whose.js";
import { SOLVE_SECONDS } from "../testing/solve.js";
import { playTime, SLIPPED } from "../testing/words.js";
import { EXIT, PROGRAM, quoted, report } from "./output.js";
import { expectNoSourceAt } from "./overwrite.js";
import { triedAsData, triedAsText, whoseInput } from "./search-report.js";
import { Results, type SearchFlags, search, secondsSinceStart } from "./searching.js";

interface Flags extends SearchFlags {
  goal?: string;
  out?: string;
}

/** Where faults and the deepest run go, as they do for `fuzz`. */
const FINDINGS = "findings";
/** How far a search of a game that is proven hopeless goes, to show how far a player can get. */
const HOPELESS_TICKS = 5000;

/** Advice for a game whose code has no win in it. */
function noWinIn(game: AnyGame, code: string): string[] {
  if (game.guide || /["'`]won["'`]/.test(code) || game.goals.has("won")) return [];
  const names = [...game.goals.keys()].map((each) => `--goal ${quoted(each)}`);
  return [
    `Its code never says end("won"). ${names.length > 0 ? `Try ${names.join(" or ")}.` : "Name something to reach with game.goal(), and give that to --goal."}`,
  ];
}

export async function run(name: string, flags: Flags): Promise<number> {
  const source = await loadSource(name);
  const { game } = source;
  const { goal = "won" } = flags;
  const out =
    flags.out ?? `${fileNameFor(`${game.name}-${goal === "won" ? "win" : goal.replace(/\s+/g, "-")}`)}.replay.json`;
  const seconds = secondsFor(flags, SOLVE_SECONDS);
  checkGoal(game, goal);
  expectNoSourceAt("--out", out, source.file, flags.load);
  for (const flag of ["map", "coverage"] as const)
    if (flags[flag] !== undefined && resolve(flags[flag]) === resolve(out))
      fail(`--${flag} would replace the win, which goes to ${out}. Choose another name.`);
  const { isHopeless: hopeless, lead } = foresee(game, goal, seconds, flags.ticks, flags.seed);
  const searched = await search(source, hopeless ? { ...flags, ticks: HOPELESS_TICKS } : flags, "Solving", seconds, {
    goal,
    lead,
  });
  const { win, ticks, interrupted } = searched;
  const results = new Results(name, game);
  const replay = win ? results.write(out, formatReplay(win)) : null;
  const findings = results.findings(searched.findings, FINDINGS);
  const deepest = win ? null : results.deepest(searched, FINDINGS);
  const effort = `${counted(ticks, "tick")} in ${secondsSinceStart()}`;
  const aim = goal === "won" ? "win" : `reach "${goal}" in`;
  const verdict = win
    ? [
        `Found a way to ${aim} ${game.name}, after searching ${effort}.`,
        `It takes ${game.screen ? `${playTime(game, win.ticks)} (${counted(win.ticks, "tick")}) and ${counted(win.events.length, "input")}` : playTime(game, win.events.length)}, and has been checked afresh:`,
        `  ${results.watchCommand(replay)}`,
        ...whoseInput(inputsByPlayerIn(win).inputsByPlayer),
      ]
    : hopeless
      ? [`${game.title} cannot be won. That is proven, and \`${PROGRAM} explore ${quoted(name)}\` says more.`]
      : [
          `${interrupted ? "Stopped. " : ""}Found no way to ${aim} ${game.name}, after searching ${effort}. ${searched.slipped ? SLIPPED : "That is no proof that there is none."}`,
          ...(goal === "won" ? noWinIn(game, source.code) : []),
        ];
  const lines = [
    ...verdict,
    ...(findings.length > 0
      ? [`\nIt met ${counted(findings.length, "fault")} on the way.`, ...results.listOf(findings)]
      : []),
    ...(win
      ? []
      : triedAsText(
          game,
          { ...searched, unreached: { ...searched.unreached, endings: [] } },
          deepest === null ? undefined : results.watchCommand(deepest),
        )),
    ...(await results.extras(searched, flags)),
  ];
  const answer = {
    solved: win !== undefined,
    replay,
    ticks: win?.ticks ?? null,
    inputs: win?.events.length ?? null,
    ...(win && inputsByPlayerIn(win)),
    searched: ticks,
  };
  report(flags, { ...answer, ...triedAsData(searched, deepest), findings, proven: hopeless }, lines.join("\n"));
  if (win) return results.failed ? EXIT.usage : EXIT.fine;
  return hopeless || findings.length > 0 ? EXIT.fault : EXIT.unproven;
}
