// Errors come from two sides, the page and the type checker, and are shown as one set.
import { type Diagnostic, lintGutter, nextDiagnostic, previousDiagnostic, setDiagnostics } from "@codemirror/lint";
import { type EditorState, StateEffect, StateField, type Text, type TransactionSpec } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import type { Place } from "../../project/project.js";
import type { Problem } from "./contract.js";

interface Marks {
  /** By the page, from compiling and running. */
  reported: Diagnostic[];
  /** By the type checker. */
  checked: Diagnostic[];
}

const replace = StateEffect.define<Marks>();

const known = StateField.define<Marks>({
  create: () => ({ reported: [], checked: [] }),
  update(marks, { changes, effects }) {
    const moved = (list: Diagnostic[]) =>
      list
        .filter(({ from, to }) => !changes.touchesRange(from, to))
        .map((mark) => ({ ...mark, from: changes.mapPos(mark.from), to: changes.mapPos(mark.to) }));
    const given = effects.find((effect) => effect.is(replace))?.value;
    return given ?? (changes.empty ? marks : { reported: moved(marks.reported), checked: moved(marks.checked) });
  },
});

/** Shows marks in the text and beside it. F8 goes to the next. */
export const marks = [known, lintGutter(), keymap.of([{ key: "F8", run: nextDiagnostic, shift: previousDiagnostic }])];

/** How far into a text a place is. One that is outside it is brought to the nearest edge. */
export function offsetOf(doc: Text, { line, column }: Pick<Place, "line" | "column">): number {
  const { from, length } = doc.line(Math.min(Math.max(line || 1, 1), doc.lines));
  return from + Math.min(Math.max((column || 1) - 1, 0), length);
}

/** A problem's mark, which covers the word at its place. */
export function markOf({ doc }: EditorState, { message, severity, ...place }: Problem): Diagnostic {
  const from = offsetOf(doc, place);
  const word = /^([\p{L}\p{N}_$]+|"[^"]*"|.)/u.exec(doc.sliceString(from, doc.lineAt(from).to))?.[0] ?? "";
  return { from, to: from + word.length, message, severity };
}

/** Replaces one side's marks. Where both find an error in a line it is nearly always the same one, so one speaks. */
export function setMarks(state: EditorState, given: Partial<Marks>): TransactionSpec {
  const { reported, checked } = { ...state.field(known), ...given };
  const lineOf = ({ from }: Diagnostic) => state.doc.lineAt(from).number;
  const taken = new Set(checked.filter(({ severity }) => severity === "error").map(lineOf));
  const { effects = [] } = setDiagnostics(state, [...checked, ...reported.filter((mark) => !taken.has(lineOf(mark)))]);
  return { effects: [replace.of({ reported, checked })].concat(effects) };
}
