import { fail } from "../core/errors.js";
import { counted } from "../hosts/counted.js";
import { inFile, parseTextFile } from "../hosts/node/files.js";
import { writeAtomically } from "../hosts/node/writing.js";
import { namesGame } from "../loading/find.js";
import { loadGame } from "../loading/load.js";
import { describeDeadEnd, describeReport, mapOf } from "../testing/explore/describe.js";
import { explore } from "../testing/explore/explore.js";
import { type ExploreReport, hasFault } from "../testing/explore/report.js";
import { checkTable, markdownTable, parseTable } from "../testing/explore/table.js";
import { describeWalkthrough } from "../testing/explore/walkthrough/describe.js";
import { playWalkthrough } from "../testing/explore/walkthrough/play.js";
import { readWalkthrough } from "../testing/explore/walkthrough/read.js";
import type { JsonFlag } from "./flags.js";
import { complain, EXIT, progressLine, report } from "./output.js";
import { expectNoSourceAt } from "./overwrite.js";

interface Flags extends JsonFlag {
  /** True to print the table, or a file of expected results to check. */
  table?: boolean | string;
  map?: string;
  walkthrough?: string;
  seconds?: number;
  megabytes?: number;
}

/** A search that is over sooner than this needs no news before its report. */
const QUIET_MS = 1500;

/** Shows progress, and each part of the verdict once it is known. Standard output is kept for the report. */
function watcher(title: string): {
  onProgress(text: string): void;
  onVerdict(known: ExploreReport): void;
  clear(): void;
} {
  const line = progressLine();
  const quietUntil = performance.now() + QUIET_MS;
  const told = new Set<string>();
  let news: string[] = [];
  return {
    clear: line.clear,
    onVerdict(known) {
      const win = known.win ? [`${title} can be won, in ${counted(known.win.length, "command")}.`] : [];
      news = known.winnable === false ? [`${title} cannot be won.`] : [...win, ...describeDeadEnd(known)];
    },
    onProgress(text) {
      for (const each of performance.now() < quietUntil ? [] : news.splice(0).filter((each) => !told.has(each))) {
        told.add(each);
        line.clear();
        complain(`Known so far: ${each.trim()}`);
      }
      line.show(text);
    },
  };
}

async function walk(name: string, file: string, flags: Flags): Promise<number> {
  const other = (["table", "map"] as const).find((flag) => flags[flag] !== undefined);
  if (other)
    fail(`--walkthrough only plays its commands, so it cannot go with --${other}. Run explore again for that.`);
  const game = await loadGame(name);
  const result = playWalkthrough(game, parseTextFile(file, 5_000_000, readWalkthrough));
  report(flags, result, describeWalkthrough(game.title, file, result));
  return result.ok ? EXIT.fine : EXIT.fault;
}

export async function run(name: string, flags: Flags): Promise<number> {
  if (flags.walkthrough !== undefined) return walk(name, flags.walkthrough, flags);
  const file = typeof flags.table === "string" ? flags.table : undefined;
  if (file !== undefined && name === "." && namesGame(file))
    fail(`What follows --table is read as a table to check. Put the game first: tickwright explore ${file} --table`);
  expectNoSourceAt("--map", flags.map, name, file);
  const game = await loadGame(name);
  const expected = file === undefined ? undefined : parseTextFile(file, 50_000_000, parseTable);
  const { onProgress, onVerdict, clear } = watcher(game.title);
  const verdict = explore(game, {
    seconds: flags.seconds,
    megabytes: flags.megabytes,
    table: Boolean(flags.table),
    onProgress,
    onVerdict,
  });
  clear();
  const { table } = verdict;
  const parts = [describeReport(game.title, verdict)];
  const checked = table && expected ? inFile(file as string, () => checkTable(game, table, expected)) : undefined;
  const wrong = checked?.filter(({ ok }) => !ok).length ?? 0;
  if (checked) {
    const rows = checked.map(({ room, command, result, actual, ok }) => [
      room,
      command,
      result,
      actual.join(" or ") || "(never happens)",
      ok ? "pass" : "FAIL",
    ]);
    parts.push(
      markdownTable(["Room", "Command", "Expected", "Actual", "Check"], rows),
      `${wrong} of ${counted(checked.length, "row")} failed.`,
    );
  } else if (table)
    parts.push(
      markdownTable(
        ["Room", "Command", "Result"],
        table.map(({ room, command, result }) => [room, command, result]),
      ),
    );
  if (flags.table && !table && !verdict.fault)
    parts.push(`${file ? `${file} was not checked` : "There is no table"}, because that needs every state.`);
  if (flags.map) {
    writeAtomically(flags.map, mapOf(game, verdict));
    parts.push(`Wrote ${flags.map}${/\.svg$/i.test(flags.map) ? "" : ", which is SVG whatever its name"}.`);
  }
  report(flags, { ...verdict, ok: verdict.ok && wrong === 0, checked }, parts.join("\n\n"));
  return hasFault(verdict) || wrong > 0 ? EXIT.fault : verdict.ok ? EXIT.fine : EXIT.unproven;
}
