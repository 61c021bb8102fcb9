import { forEachDiagnostic } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { markOf, marks, setMarks } from "./marks.js";

const start = EditorState.create({ doc: "one two\nthree four", extensions: marks });
const reported = (line: number, column: number) =>
  markOf(start, { path: "a.ts", line, column, message: "page", severity: "error" });
const marked = (state: EditorState, given: Parameters<typeof setMarks>[1]) =>
  state.update(setMarks(state, given)).state;

function shown(state: EditorState): string[] {
  const all: string[] = [];
  forEachDiagnostic(state, ({ message }, from, to) => all.push(`${message}: ${state.sliceDoc(from, to)}`));
  return all;
}

test("a line that both sides find wrong is marked once", () => {
  const page = marked(start, { reported: [reported(1, 5), reported(2, 1)] });
  const both = marked(page, { checked: [{ from: 0, to: 3, message: "types", severity: "error" }] });
  expect(shown(both)).toEqual(["types: one", "page: three"]);
  expect(shown(marked(both, { checked: [] }))).toEqual(["page: two", "page: three"]);
});

test("a mark moves with its word, and goes as soon as that is changed", () => {
  const page = marked(start, { reported: [reported(1, 5), reported(2, 7)] });
  expect(shown(page.update({ changes: { from: 7, insert: "s\n" } }).state)).toEqual(["page: four"]);
});

test("a place outside the text is marked at its edge", () => {
  expect([reported(9, 99), reported(0, 0)]).toMatchObject([
    { from: 18, to: 18 },
    { from: 0, to: 3 },
  ]);
});
