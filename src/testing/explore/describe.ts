import { rulebookOf } from "../../adventure/define.js";
import { layOut } from "../../adventure/map/layout.js";
import { drawMap } from "../../adventure/map/svg.js";
import type { AdventureState } from "../../adventure/play/state.js";
import type { AnyGame } from "../../core/definition.js";
import { fail } from "../../core/errors.js";
import { simulate } from "../simulate.js";
import type { ExploreReport } from "./report.js";

const grouped = (digits: string | null): string => BigInt(digits ?? 0).toLocaleString("en-US");

/** A report in words. */
export function describeReport(title: string, report: ExploreReport): string {
  const { complete, states, winnable, win, deadStates, deadEnd, shortest, fault } = report;
  if (fault) return `${title} broke after: ${fault.commands.join(", ") || "nothing at all"}\n${fault.message}`;
  const route = (commands: string[], best: boolean): string =>
    `${commands.length} command${commands.length === 1 ? "" : "s"}, ${best ? "the shortest" : "which may not be the shortest"}:\n  ${commands.join(", ")}`;
  const lines = [];
  if (!complete)
    lines.push(
      `${title}: not proven. The explorer ran out of ${report.ranOutOf}. Give it more with --${report.ranOutOf === "time" ? "seconds" : "megabytes"}.`,
    );
  else if (!winnable) lines.push(`${title} cannot be won.`);
  else
    lines.push(
      `${title} can be won, and ${deadStates === "0" ? "a player can never get stuck" : report.ok ? "a player can get stuck only where that is marked as meant" : "a player can get stuck"}.`,
    );
  if (states !== null)
    lines.push(`States in play: ${grouped(states)}. Of those, with no win left: ${grouped(deadStates)}.`);
  if (win) lines.push(`\nA win, in ${route(win, shortest.win)}`);
  if (deadEnd?.length)
    lines.push(
      `\nA dead end, in ${route(deadEnd, shortest.deadEnd)}\nThe move that cannot be taken back is "${deadEnd.at(-1)}".`,
    );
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
export function mapOf(game: AnyGame, { deadEnd, unreachedRooms }: ExploreReport): string {
  const book = rulebookOf(game) ?? fail(`${game.name} has no map, because it is not made from a world.`);
  const roomOf = (id: string): number => book.model.roomNames.find(id) as number;
  const run = simulate(game);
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
