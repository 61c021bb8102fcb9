import { rulebookOf } from "../../adventure/define.js";
import { layOut } from "../../adventure/map/layout.js";
import { drawMap } from "../../adventure/map/svg.js";
import type { AdventureState } from "../../adventure/play/state.js";
import type { AnyGame } from "../../core/definition.js";
import { fail } from "../../core/errors.js";
import { counted } from "../../hosts/counted.js";
import { simulate } from "../simulate.js";
import type { ExploreReport } from "./report.js";

const grouped = (digits: string | null): string => BigInt(digits ?? 0).toLocaleString("en-US");

/** Some words, with each run of at least `least` that are the same given once. */
function inRuns(words: string[], least: number): string[] {
  const starts = [...words.keys()].filter((i) => words[i] !== words[i - 1]);
  return starts.flatMap((start, i) => {
    const run = words.slice(start, starts[i + 1]);
    return run.length < least ? run : `${run[0]} (${run.length} times)`;
  });
}

/** How some rolls go, in words. */
export function describeLuck(luck: boolean[]): string {
  const words = luck.map((isLucky) => (isLucky ? "yes" : "no"));
  return `Its luck, which is whether each rule with a chance happens: ${inRuns(words, 3).join(", ")}.`;
}

/** What is known of whether a game can be won, and of whether a player can get stuck. */
function describeVerdict(title: string, { complete, winnable, deadStates, deadEndMeant }: ExploreReport): string {
  if (winnable === false) return `${title} cannot be won.`;
  const stuck = deadEndMeant === false ? "a player can get stuck" : undefined;
  if (winnable === null) return stuck ? `In ${title}, ${stuck}. No win was found.` : `${title}: not proven.`;
  if (stuck) return `${title} can be won, and ${stuck}.`;
  if (deadStates === "0") return `${title} can be won, and a player can never get stuck.`;
  if (complete) return `${title} can be won, and a player can get stuck only where that is marked as meant.`;
  const but = deadEndMeant ? " where that is not marked as meant" : "";
  return `${title} can be won. Whether a player can get stuck${but} is not proven.`;
}

function describeRoute(report: ExploreReport, which: "win" | "deadEnd"): string {
  const commands = report[which] ?? [];
  const luck = report.luck[which];
  const best = report.shortest[which] ? "the shortest" : "which may not be the shortest";
  return [
    `in ${counted(commands.length, "command")}, ${best}:`,
    `  ${inRuns(commands, 5).join(", ")}`,
    ...(luck.length > 0 ? [describeLuck(luck)] : []),
  ].join("\n");
}

/** A report's dead end in words, if it has one. */
export function describeDeadEnd(report: ExploreReport): string[] {
  const { deadEnd, deadEndExact, deadEndMeant } = report;
  if (!deadEnd?.length) return [];
  const last = `"${deadEnd.at(-1)}"`;
  const fatal = deadEndExact
    ? `The move that cannot be taken back is ${last}${deadEndMeant ? ", which is marked as meant" : ""}.`
    : `No win is left after ${last}. None is known from before it either, so the move that cannot be taken back may be an earlier one.`;
  return [`\nA dead end, ${describeRoute(report, "deadEnd")}\n${fatal}`];
}

/** A report in words. One that is neither complete nor out of anything is of a search that is still going. */
export function describeReport(title: string, report: ExploreReport, howToGiveMore?: string): string {
  const { states, win, deadStates, fault, ranOutOf } = report;
  if (fault) return `${title} broke after: ${fault.commands.join(", ") || "nothing at all"}\n${fault.message}`;
  const lines = [describeVerdict(title, report)];
  if (ranOutOf) {
    const before = states === null ? "counted every state" : "finished";
    const flag = ranOutOf === "time" ? "seconds" : "megabytes";
    lines[0] += ` The explorer ran out of ${ranOutOf} before it had ${before}. ${howToGiveMore ?? `Give it more with --${flag}.`}`;
  }
  if (states !== null)
    lines.push(`States in play: ${grouped(states)}. Of those, with no win left: ${grouped(deadStates)}.`);
  if (win) lines.push(`\nA win, ${describeRoute(report, "win")}`);
  lines.push(...describeDeadEnd(report));
  const notes = {
    "Rooms never reached": report.unreachedRooms,
    "Rules never run": report.unusedRules,
    "Items never held": report.unheldItems,
    "Exits with no way back": report.noWayBack.map(({ from, command, to }) => `${from} to ${to} (${command})`),
  };
  const listed = Object.entries(notes).flatMap(([name, list]) =>
    list.length > 0 ? `${name}: ${list.join(", ")}` : [],
  );
  return [...lines, ...(listed.length > 0 ? ["", ...listed] : [])].join("\n");
}

/** The whole world as SVG, marked with what the explorer found. */
export function mapOf(game: AnyGame, { deadEnd, unreachedRooms, luck }: ExploreReport): string {
  const book = rulebookOf(game) ?? fail(`${game.name} has no map, because it is not made from a world.`);
  const roomOf = (id: string): number => book.model.roomNames.find(id) as number;
  const run = simulate(game, { luck: deadEnd ? luck.deadEnd : [] });
  const rooms = [book.start[0]];
  for (const line of deadEnd ?? []) {
    run.type(line);
    rooms.push(roomOf((run.state as AdventureState).room));
  }
  const stuck = deadEnd?.length
    ? { from: rooms[rooms.length - 2], to: rooms[rooms.length - 1], line: deadEnd[deadEnd.length - 1] }
    : undefined;
  return drawMap(book, layOut(book), { unreached: new Set(unreachedRooms.map(roomOf)), deadEnd: stuck });
}
