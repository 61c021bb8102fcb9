// Each text file has a state of its own, with its cursor and what can be undone. One view shows any of them.
import { isolateHistory } from "@codemirror/commands";
import { EditorState, type Extension, type StateEffect, type TransactionSpec } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Files } from "../../project/project.js";
import { difference } from "../difference.js";

const nothing = () => EditorState.create({ extensions: [EditorView.editable.of(false)] });

export class Documents {
  readonly view: EditorView;
  /** The path of the file in the view. */
  shown: string | undefined;
  /** Every text file as it is now, with lines ended as the editor ends them. It is replaced, and never changed. */
  texts: ReadonlyMap<string, string> = new Map();
  private readonly hidden = new Map<string, EditorState>();
  private readonly scrolls = new Map<string, StateEffect<unknown>>();

  constructor(
    private readonly extensionsFor: (path: string) => Extension,
    private readonly edited: (path: string, text: string) => void,
  ) {
    this.view = new EditorView({
      state: nothing(),
      dispatchTransactions: (transactions, view) => {
        const path = transactions.some(({ docChanged }) => docChanged) ? this.shown : undefined;
        const text = path && transactions.at(-1)?.newDoc.toString();
        const isEdit = path !== undefined && text !== undefined && text !== this.texts.get(path);
        if (isEdit) this.texts = new Map(this.texts).set(path, text);
        view.update(transactions);
        if (isEdit) this.edited(path, text);
      },
    });
  }

  /** The state of a file that is there. It is made when first asked for. */
  stateOf(path: string): EditorState {
    if (path === this.shown) return this.view.state;
    const state =
      this.hidden.get(path) ?? EditorState.create({ doc: this.texts.get(path), extensions: this.extensionsFor(path) });
    this.hidden.set(path, state);
    return state;
  }

  /** Changes a file as its author would, whether it is shown or not. */
  edit(path: string, spec: TransactionSpec): void {
    if (path === this.shown) return this.view.dispatch(spec);
    const { state } = this.stateOf(path).update(spec);
    this.hidden.set(path, state);
    const text = state.doc.toString();
    if (text === this.texts.get(path)) return;
    this.texts = new Map(this.texts).set(path, text);
    this.edited(path, text);
  }

  /** Takes up files that were changed elsewhere, so `edited` is not told. */
  take(files: Files): void {
    const before = this.texts;
    const texts = new Map<string, string>(
      Object.entries(files).flatMap(([path, text]) =>
        typeof text === "string" ? [[path, text.replace(/\r\n?/g, "\n")]] : [],
      ),
    );
    // A new map makes every answer that is on its way stale.
    if (texts.size === before.size && [...texts].every(([path, text]) => before.get(path) === text)) return;
    this.texts = texts;
    for (const [path, old] of before) {
      const text = this.texts.get(path);
      if (text === undefined) this.forget(path);
      else if (text !== old && (path === this.shown || this.hidden.has(path)))
        this.edit(path, { changes: difference(old, text), annotations: isolateHistory.of("full") });
    }
  }

  show(path: string): void {
    if (path === this.shown || !this.texts.has(path)) return;
    const state = this.stateOf(path);
    if (this.shown !== undefined) {
      this.hidden.set(this.shown, this.view.state);
      this.scrolls.set(this.shown, this.view.scrollSnapshot());
    }
    this.shown = path;
    this.view.setState(state);
    this.view.dispatch({ effects: this.scrolls.get(path) ?? EditorView.scrollIntoView(0, { y: "end" }) });
  }

  private forget(path: string): void {
    this.hidden.delete(path);
    this.scrolls.delete(path);
    if (path !== this.shown) return;
    this.shown = undefined;
    this.view.setState(nothing());
  }
}
