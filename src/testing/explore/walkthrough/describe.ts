import { counted } from "../../../hosts/counted.js";
import { describeLuck } from "../describe.js";
import type { Mishap, WalkthroughReport } from "./play.js";

const HEADINGS: Record<Mishap["kind"], string> = {
  refused: "did not work",
  stuck: "left no way to win",
  lost: "lost the game",
  quit: "quit the game",
  unfinished: "is the last, and the game goes on",
  fault: "broke the game",
};

/** How a walkthrough went, in words. */
export function describeWalkthrough(title: string, file: string, report: WalkthroughReport): string {
  const { ok, played, commands, line, luck, everyLuck, mishaps } = report;
  const rolls = everyLuck !== null && luck.length > 0 ? [describeLuck(luck)] : [];
  if (ok) {
    const spare = commands - played;
    const left = spare === 1 ? "The command after it was" : `The ${spare} commands after it were`;
    const ending = spare > 0 ? ` It is won at line ${line}. ${left} not played.` : "";
    return [`${file} wins ${title}, in ${counted(played, "command")}.${ending}`, ...rolls].join("\n");
  }
  const chances = everyLuck
    ? ", with any luck"
    : ", with any luck that was tried. Its luck can go too many ways to try them all";
  return [
    `${file} does not win ${title}${everyLuck !== null ? `${chances}. At best:` : "."}`,
    ...mishaps.map(
      ({ line, command, kind, said }) =>
        `\nLine ${line}, "${command}", ${HEADINGS[kind]}. The game said:\n${(said || "(nothing)").replace(/^/gm, "  ")}`,
    ),
  ].join("\n");
}
