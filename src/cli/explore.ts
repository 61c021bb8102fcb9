import { inFile, parseTextFile } from "../hosts/node/files.js";
import { writeAtomically } from "../hosts/node/writing.js";
import { loadGame } from "../loading/load.js";
import { describeReport, mapOf } from "../testing/explore/describe.js";
import { explore } from "../testing/explore/explore.js";
import { checkTable, markdownTable, parseTable } from "../testing/explore/table.js";
import type { JsonFlag } from "./flags.js";
import { counted, EXIT, progressLine, report } from "./output.js";
import { expectNoSourceAt } from "./overwrite.js";

interface Flags extends JsonFlag {
  /** True to print the table, or a file of expected results to check. */
  table?: boolean | string;
  map?: string;
  seconds?: number;
  megabytes?: number;
}

export async function run(name: string, flags: Flags): Promise<number> {
  const file = typeof flags.table === "string" ? flags.table : undefined;
  expectNoSourceAt("--map", flags.map, name, file);
  const game = await loadGame(name);
  const expected = file === undefined ? undefined : parseTextFile(file, 50_000_000, parseTable);
  const line = progressLine();
  const verdict = explore(game, {
    seconds: flags.seconds,
    megabytes: flags.megabytes,
    table: Boolean(flags.table),
    onProgress: line.show,
  });
  line.clear();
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
  if (flags.map) {
    writeAtomically(flags.map, mapOf(game, verdict));
    parts.push(`Wrote ${flags.map}.`);
  }
  report(flags, { ...verdict, ok: verdict.ok && wrong === 0, checked }, parts.join("\n\n"));
  return verdict.ranOutOf ? EXIT.unproven : verdict.ok && wrong === 0 ? EXIT.fine : EXIT.fault;
}
