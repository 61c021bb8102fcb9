// Errors come from two sides, the page and the type checker, and are shown as one set.
import { type Diagnostic, lintGutter, nextDiagnostic, previousDiagnostic, setDiagnostics } from "@codemirror/lint";
import {
  type ChangeDesc,
  EditorState,
  StateEffect,
  StateField,
  type Text,
  type TransactionSpec,
} from "@codemirror/state";
import { keymap } from "@codemirror/view";
import type { Place } from "../../project/project.js";
import type { Problem } from "./contract.js";

interface Marks {
  /** By the page, from compiling and running. */
  reported: Diagnostic[];
  /** By the type checker. */
  checked: Diagnostic[];
}

function moved({ reported, checked }: Marks, changes: ChangeDesc): Marks {
  const move = (list: Diagnostic[]) =>
    list
      .filter(({ from, to }) => !changes.touchesRange(from, to))
      .map((mark) => ({ ...mark, from: changes.mapPos(mark.from), to: changes.mapPos(mark.to) }));
  return { reported: move(reported), checked: move(checked) };
}

/** Where both sides find an error in a line it is nearly always the same one, so only one speaks. */
function merged(doc: Text, { reported, checked }: Marks): Diagnostic[] {
  const lineOf = ({ from }: Diagnostic) => doc.lineAt(from).number;
  const taken = new Set(checked.filter(({ severity }) => severity === "error").map(lineOf));
  return [...checked, ...reported.filter((mark) => !taken.has(lineOf(mark)))];
}

const replace = StateEffect.define<Marks>();

const known = StateField.define<Marks>({
  create: () => ({ reported: [], checked: [] }),
  update(marks, { changes, effects }) {
    const given = effects.find((effect) => effect.is(replace))?.value;
    return given ?? (changes.empty ? marks : moved(marks, changes));
  },
});

/** A mark goes as soon as its text is changed, since it may no longer be true. */
const dropTouched = EditorState.transactionExtender.of(({ startState, changes, docChanged, newDoc }) => {
  const before = startState.field(known);
  const isTouched = ({ from, to }: Diagnostic) => changes.touchesRange(from, to) !== false;
  if (!docChanged || ![...before.reported, ...before.checked].some(isTouched)) return null;
  return setDiagnostics(startState, merged(newDoc, moved(before, changes)));
});

/** Shows marks in the text and beside it. F8 goes to the next. */
export const marks = [
  known,
  dropTouched,
  lintGutter(),
  keymap.of([{ key: "F8", run: nextDiagnostic, shift: previousDiagnostic }]),
];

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

/** Replaces one side's marks. */
export function setMarks(state: EditorState, given: Partial<Marks>): TransactionSpec {
  const all = { ...state.field(known), ...given };
  const { effects = [] } = setDiagnostics(state, merged(state.doc, all));
  return { effects: [replace.of(all)].concat(effects) };
}
