// The part "editor.js".
import { EditorView } from "@codemirror/view";
import { isCode, isWorld } from "../../project/project.js";
import { assetButtons } from "./assets/buttons.js";
import { basics } from "./basics.js";
import type { Editor, EditorHost, Problem } from "./contract.js";
import { Documents } from "./documents.js";
import { explanations } from "./explain.js";
import { markOf, marks, offsetOf, setMarks } from "./marks.js";
import { Checker } from "./types/checker.js";
import { typeHelp } from "./types/help.js";
import { worldHelp } from "./world/help.js";

/** Makes the editor, which shows nothing until it is given files. */
export function makeEditor(host: EditorHost): Editor {
  const checker: Checker = new Checker(() => documents.texts);
  const documents: Documents = new Documents(
    (path) => [
      isCode(path) ? [typeHelp(checker, path), assetButtons(checker.texts, path)] : [],
      isWorld(path) ? worldHelp : [],
      explanations,
      marks,
      basics(path),
    ],
    (path, text) => host.changed(path, text),
  );
  const { view } = documents;
  let marked: string[] = [];
  /** Lets what is shown catch up with things outside its own text. */
  const lookAgain = () => view.dispatch({});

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
    update(files) {
      documents.take(files);
      lookAgain();
    },
    show(path, place) {
      // What the checker last said of it may have been made untrue by changes to other files.
      if (path !== documents.shown && documents.texts.has(path))
        documents.edit(path, setMarks(documents.stateOf(path), { checked: [] }));
      documents.show(path);
      if (!place || documents.shown !== path) return;
      const anchor = offsetOf(view.state.doc, place);
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    },
    setProblems,
    focus: () => view.focus(),
    loadTypes: () => checker.start().then(lookAgain),
  };
}
