import { isolateHistory, redo, undo } from "@codemirror/commands";
import type { EditorView } from "@codemirror/view";
import type { Art } from "./art.js";
import type { Subject } from "./dialog.js";

/** Follows the sprite whose call starts at an offset. Its changes are the editor's own, and are undone there too. */
export function subjectAt(view: EditorView, start: number, artAt: (offset: number) => Art | undefined): Subject {
  // Where the call starts after each change, since a palette above it may grow.
  const starts = [start];
  let done = 0;
  let { doc } = view.state;
  let art = artAt(start);

  function after(steps: number): void {
    done += steps;
    doc = view.state.doc;
    art = artAt(starts[done]);
  }
  const canUndo = () => done > 0;
  const canRedo = () => done < starts.length - 1;

  return {
    read: () => (view.state.doc === doc ? art : undefined),
    change(list) {
      const changes = view.state.changes(list);
      if (changes.empty) return;
      starts.splice(done + 1, Infinity, changes.mapPos(starts[done]));
      view.dispatch({ changes, annotations: isolateHistory.of("full") });
      after(1);
    },
    undo: () => canUndo() && undo(view) && after(-1),
    redo: () => canRedo() && redo(view) && after(1),
    canUndo,
    canRedo,
  };
}
