// What the type checker adds to a file of code.
import {
  type Completion,
  type CompletionSource,
  insertCompletionText,
  pickedCompletion,
} from "@codemirror/autocomplete";
import { EditorState, type Extension } from "@codemirror/state";
import { type EditorView, ViewPlugin } from "@codemirror/view";
import { explained, hovering } from "../explain.js";
import { setMarks } from "../marks.js";
import type { Checker } from "./checker.js";
import { importing } from "./imports.js";
import type { Suggestion } from "./questions.js";
import { signatureHelp } from "./signature.js";

/** Long enough that a word is not marked while it is being typed. */
const PAUSE_MS = 500;

function completionOf(suggestion: Suggestion): Completion {
  const { label, insert = label, module, isType, rank } = suggestion;
  const apply = (view: EditorView, completion: Completion, from: number, to: number) =>
    view.dispatch(
      { ...insertCompletionText(view.state, insert, from, to), annotations: pickedCompletion.of(completion) },
      module ? { changes: importing(view.state.doc.toString(), label, module, isType), sequential: true } : {},
    );
  return { label, detail: module, boost: -10 * rank, apply };
}

function completions(checker: Checker, path: string): CompletionSource {
  return async (context) => {
    const { state, pos, explicit, view } = context;
    const trigger = explicit ? undefined : context.matchBefore(/["'/]|(?<!\b\d+|\.)\./)?.text;
    if (!explicit && !trigger && !context.matchBefore(/(?<![\w$])[A-Za-z_$][\w$]*/)) return null;
    // CodeMirror narrows the list by what has been typed since, or drops it.
    const found = await checker.askOfNow("suggestions", path, pos, trigger);
    if (!found) return null;
    const typed = state.sliceDoc(found.from, pos);
    const options = found.list.map((suggestion) => ({
      ...completionOf(suggestion),
      async info() {
        const details = await checker.ask("details", path, view?.state.selection.main.head ?? pos, suggestion);
        return details ? explained(details) : null;
      },
    }));
    return {
      from: found.from,
      options,
      validFor: (text) => text.startsWith(typed) && /^[\w$]*$/.test(text.slice(typed.length)),
    };
  };
}

/** Marks errors once typing has paused. Any update may follow a change to another file, or the checker's start. */
function checking(checker: Checker, path: string): Extension {
  return ViewPlugin.define((view) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let asked: unknown;
    let isShown = true;
    async function check(): Promise<void> {
      const texts = asked;
      const found = await checker.ask("problems", path);
      if (!found && asked === texts) asked = undefined;
      if (!found || !isShown) return;
      const within = (offset: number) => Math.min(offset, view.state.doc.length);
      const checked = found.map((mark) => ({ ...mark, from: within(mark.from), to: within(mark.to) }));
      view.dispatch(setMarks(view.state, { checked }));
    }
    function schedule(delayMs: number): void {
      if (asked === checker.texts()) return;
      asked = checker.texts();
      clearTimeout(timer);
      timer = setTimeout(check, delayMs);
    }
    schedule(0);
    return {
      update: ({ docChanged }) => schedule(docChanged ? PAUSE_MS : 0),
      destroy() {
        isShown = false;
        clearTimeout(timer);
      },
    };
  });
}

/** Completion, explanations and errors. None shows until the checker has started. */
export function typeHelp(checker: Checker, path: string): Extension {
  const data = [{ autocomplete: completions(checker, path) }];
  return [
    EditorState.languageData.of(() => data),
    hovering((_, offset) => checker.ask("hover", path, offset)),
    signatureHelp(checker, path),
    checking(checker, path),
  ];
}
