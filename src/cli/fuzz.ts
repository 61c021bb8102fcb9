import { counted } from "../hosts/counted.js";
import { loadSource } from "../loading/load.js";
import { FUZZ_SECONDS } from "../testing/fuzz.js";
import { secondsFor } from "../testing/search/here.js";
import { EXIT, report } from "./output.js";
import { caveatFor, triedAsData, triedAsText } from "./search-report.js";
import { Results, type SearchFlags, search, secondsSinceStart } from "./searching.js";

interface Flags extends SearchFlags {
  out: string;
  first?: boolean;
}

export async function run(name: string, flags: Flags): Promise<number> {
  const source = await loadSource(name);
  const { game, code } = source;
  const searched = await search(source, flags, "Fuzzing", secondsFor(flags, FUZZ_SECONDS), {
    stopAtFirst: flags.first,
  });
  const { ticks, unreached, interrupted } = searched;
  // An ending that the code never names was not meant to be reached, nor was one that a goal stands in for.
  if (!game.guide)
    unreached.endings = unreached.endings.filter((ending) => code.includes(`"${ending}"`) && !game.goals.has(ending));
  const results = new Results(name, game);
  const findings = results.findings(searched.findings, flags.out);
  const deepest = results.deepest(searched, flags.out);
  const caveat = findings.length === 0 ? caveatFor(game, searched) : null;
  const lines = [
    `${interrupted ? "Stopped. " : ""}Played ${counted(ticks, "tick")} of ${game.name} in ${secondsSinceStart()}, and found ${findings.length === 0 ? "nothing" : counted(findings.length, "fault")}.`,
    ...(caveat ? [caveat] : []),
    ...results.listOf(findings),
    ...triedAsText(game, searched, deepest === null ? undefined : results.watchCommand(deepest)),
    ...(await results.extras(searched, flags)),
  ];
  report(flags, { ticks, findings, unreached, caveat, ...triedAsData(searched, deepest) }, lines.join("\n"));
  return findings.length > 0 ? EXIT.fault : interrupted ? EXIT.unproven : EXIT.fine;
}
