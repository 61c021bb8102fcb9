// The part "editor.js".
import { EditorView } from "@codemirror/view";
import { basics } from "./basics.js";
import type { Editor, EditorHost, Problem } from "./contract.js";
import { Documents } from "./documents.js";
import { markOf, marks, offsetOf, setMarks } from "./marks.js";

/** Makes the editor, which shows nothing until it is given files. */
export function makeEditor(host: EditorHost): Editor {
  const documents = new Documents(
    (path) => [marks, basics(path)],
    (path, text) => host.changed(path, text),
  );
  const { view } = documents;
  let marked: string[] = [];

  function setProblems(problems: Problem[]): void {
    const paths = problems.map(({ path }) => path);
    for (const path of new Set([...marked, ...paths])) {
      if (!documents.texts.has(path)) continue;
      const state = documents.stateOf(path);
      const reported = problems.filter((problem) => problem.path === path).map((problem) => markOf(state, problem));
      documents.edit(path, setMarks(state, { reported }));
    }
    marked = paths;
  }

  return {
    root: view.dom,
    open(files) {
      documents.take({});
      documents.take(files);
    },
    update: (files) => documents.take(files),
    show(path, place) {
      documents.show(path);
      if (!place || documents.shown !== path) return;
      const anchor = offsetOf(view.state.doc, place);
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    },
    setProblems,
    focus: () => view.focus(),
    loadTypes: async () => {},
  };
}
