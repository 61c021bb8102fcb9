import { availableParallelism } from "node:os";
import { join } from "node:path";
import { fileNameFor } from "../hosts/node/store.js";
import { writeAtomically } from "../hosts/node/writing.js";
import { loadSource } from "../loading/load.js";
import { digest } from "../state/hash.js";
import { Plan } from "../testing/fuzz/fuzz.js";
import type { JsonFlag, StartFlags } from "./flags.js";
import { counted, EXIT, PROGRAM, progressLine, quoted, report } from "./output.js";
import { runInParallel } from "./threads/parallel.js";

interface Flags extends StartFlags, JsonFlag {
  seconds?: number;
  ticks?: number;
  out: string;
  threads?: number;
  first?: boolean;
}

export async function run(name: string, flags: Flags): Promise<number> {
  const { game, file, code } = await loadSource(name);
  const { seconds, seed, option: options, first: stopAtFirst } = flags;
  const plan = new Plan(game, { seconds, ticks: flags.ticks, seed, options, stopAtFirst });
  const line = progressLine();
  const began = performance.now();
  const elapsed = (): string => `${((performance.now() - began) / 1000).toFixed(1)} s`;
  await runInParallel(plan, file, flags.threads || availableParallelism(), (ticks) => {
    const found = new Set(plan.results.flatMap((result) => result.found.map(({ fault }) => fault.key))).size;
    line.show(`Fuzzing ${game.name}: ${elapsed()}, ${counted(ticks, "tick")}, ${counted(found, "finding")}`);
  });
  line.clear();

  const { ticks, findings, unreached } = plan.report();
  // An ending that the code never names was not meant to be reached.
  if (!game.guide) unreached.endings = unreached.endings.filter((ending) => code.includes(`"${ending}"`));
  const written = findings.map((finding) => {
    // Named by its contents, so that a later run never writes a different finding over it.
    const replay = join(
      flags.out,
      `${fileNameFor(game.name)}-${finding.kind}-${digest(finding.replay).slice(0, 6)}.replay.json`,
    );
    writeAtomically(replay, finding.replay);
    return { ...finding, replay };
  });
  const lines = [
    `Played ${counted(ticks, "tick")} of ${game.name} in ${elapsed()}, and found ${findings.length === 0 ? "nothing" : counted(findings.length, "fault")}.`,
  ];
  for (const [i, finding] of written.entries()) {
    lines.push(
      `\n${i + 1}. ${finding.kind}, after ${counted(finding.inputs, "input")} and ${counted(finding.ticks, "tick")}`,
      `   ${finding.message}`,
      `   ${PROGRAM} replay ${quoted(finding.replay)} --game ${quoted(name)} --watch`,
    );
  }
  const missed = Object.entries(unreached).flatMap(([what, names]) =>
    names.map((each) => `  ${what.slice(0, -1)} ${each}`),
  );
  lines.push(
    missed.length > 0 ? `\nNever reached:\n${missed.join("\n")}` : "\nIt reached every scene, handler and ending.",
  );
  report(flags, { ticks, findings: written, unreached }, lines.join("\n"));
  return findings.length > 0 ? EXIT.fault : EXIT.fine;
}
