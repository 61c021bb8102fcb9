import { shortPath } from "../hosts/node/files.js";
import type { Searched } from "./threads/search.js";

/** For each file, how often each line ran. A line with several parts counts by the one that ran least. */
function countsOf({ lines, branches }: Searched): [file: string, lines: [line: number, times: number][]][] {
  const files = new Map<string, Map<number, number>>();
  for (const [path, line, branch] of branches.length > 0 ? lines : []) {
    const counts = files.get(path) ?? new Map<number, number>();
    files.set(path, counts.set(line, Math.min(counts.get(line) ?? Infinity, branches[branch])));
  }
  return [...files].map(([path, counts]) => [shortPath(path), [...counts].sort(([a], [b]) => a - b)]);
}

/** The lines with code that never ran, by file. */
export function linesNeverRun(searched: Searched): Record<string, number[]> {
  const missed = countsOf(searched).map(
    ([file, lines]) => [file, lines.flatMap(([line, times]) => (times > 0 ? [] : line))] as const,
  );
  return Object.fromEntries(missed.filter(([, lines]) => lines.length > 0));
}

/** The same as an lcov tracefile, which editors and coverage tools read. */
export function lcovOf(searched: Searched): string {
  const records = countsOf(searched).flatMap(([file, lines]) => [
    "TN:",
    `SF:${file}`,
    ...lines.map(([line, times]) => `DA:${line},${times}`),
    `LF:${lines.length}`,
    `LH:${lines.filter(([, times]) => times > 0).length}`,
    "end_of_record",
  ]);
  return records.map((line) => `${line}\n`).join("");
}
