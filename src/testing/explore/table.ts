import { rulebookOf } from "../../adventure/define.js";
import { Parser } from "../../adventure/parser/parse.js";
import type { AdventureState } from "../../adventure/play/state.js";
import { fold } from "../../adventure/world/names.js";
import type { AnyGame } from "../../core/definition.js";
import { fail } from "../../core/errors.js";
import { hint } from "../../core/hints.js";
import { simulate } from "../simulate.js";
import type { Branch } from "./report.js";

/** An expected result, with what really happens. */
export interface CheckedBranch extends Branch {
  actual: string[];
  ok: boolean;
}

export function markdownTable(head: string[], rows: string[][]): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replace(/[\\|<*_`[]/g, "\\$&")).join(" | ")} |`;
  return [line(head), `|${"---|".repeat(head.length)}`, ...rows.map(line)].join("\n");
}

/** Reads a Markdown table of room, command and result, or a grid with a room on each row and a command over each column. */
export function parseTable(text: string): (Branch & { line: number })[] {
  const rows = text.split(/\r\n?|\n/).flatMap((row, i) => {
    const cells = row
      .trim()
      .replace(/^\||(?<!\\)\|$/g, "")
      .split(/(?<!\\)\||\t/);
    const rule = /^[\s|:-]*$/.test(row);
    return cells.length < 2 || rule
      ? []
      : { line: i + 1, cells: cells.map((cell) => cell.replace(/\\(.)|`|\*\*/g, "$1").trim()) };
  });
  const [head, ...body] = rows;
  if (body.length === 0)
    fail("There is no table here. It needs a heading such as | Room | Command | Result |, and a row under it.");
  const column = (pattern: RegExp): number => head.cells.findIndex((cell) => pattern.test(cell));
  const [room, command, result] = [
    Math.max(0, column(/room/i)),
    column(/command|input|action/i),
    column(/expect/i) >= 0 ? column(/expect/i) : column(/result|output/i),
  ];
  return body.flatMap(({ line, cells }) => {
    if (cells.length < head.cells.length && cells.length <= Math.max(result, 1))
      fail(`line ${line} has too few cells.`);
    if (command >= 0)
      return {
        line,
        room: cells[room],
        command: cells[command],
        result: cells[result < 0 ? command + 1 : result] ?? "",
      };
    return head.cells.slice(1).map((name, i) => ({ line, room: cells[0], command: name, result: cells[i + 1] ?? "" }));
  });
}

/** Sets each expected result beside the real ones. It passes if it is one of them, with or without the notes in brackets. */
export function checkTable(game: AnyGame, table: Branch[], expected: ReturnType<typeof parseTable>): CheckedBranch[] {
  const book = rulebookOf(game);
  const rooms = new Set(table.map(({ room }) => room));
  return expected.map(({ line, room, command, result }) => {
    const index = book?.model.rooms.findIndex(({ id, name = id }) => [id, name].map(fold).includes(fold(room))) ?? 0;
    if (index < 0) fail(`line ${line}: "${room}" is not a room.${hint(room, rooms)}`);
    const id = book?.model.rooms[index].id ?? room;
    const parsed =
      book && new Parser(book, book.start.with(0, index), { it: [], them: [], person: [] }).parse(fold(command));
    const said = book && parsed && "command" in parsed ? book.lineFor(parsed.command) : command;
    let actual = table
      .filter((row) => fold(row.room) === fold(id) && fold(row.command) === fold(said))
      .map((row) => row.result);
    if (book && actual.length === 0 && rooms.has(id)) {
      // No rule has it, as with a bare "take" or nonsense, so the parser is asked, with all else as at the start.
      const run = simulate(game);
      (run.state as AdventureState).room = id;
      actual = [run.type(command).replace(/\s*\n\s*/g, " ")];
    }
    const wanted = fold(book && fold(result) === "wall" ? book.model.replies.cantGo : result);
    const named = book?.model.rooms.find(({ name }) => name !== undefined && fold(name) === wanted)?.id;
    const ok = actual.some(
      (each) => [each, each.replace(/ \([^()]*\)$/, "")].map(fold).includes(wanted) || each === named,
    );
    return { room, command, result, actual, ok };
  });
}
