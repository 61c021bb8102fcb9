// All that passes between the page and its editor, which is a part of its own.
import type { Files, Place } from "../../project/project.js";

/** Something that compiling or running the project has shown to be wrong. */
export interface Problem extends Place {
  message: string;
  severity: "error" | "warning";
}

export interface EditorHost {
  /** The author has changed a file. It is called at once, on every change. */
  changed(path: string, text: string): void;
}

export interface Editor {
  /** It fills its parent, and scrolls inside itself. */
  readonly root: HTMLElement;
  /** Takes up another project, and forgets what could be undone. */
  open(files: Files): void;
  /** The same project's files, after something else has added, removed or changed some. A change can be undone. */
  update(files: Files): void;
  /** Shows a file that is text, as it was left, or with the cursor at a place. It does not take the focus. */
  show(path: string, place?: Pick<Place, "line" | "column">): void;
  /** Takes the place of those given before. */
  setProblems(problems: Problem[]): void;
  focus(): void;
  /** Fetches and starts the type checker. The page calls it once a game is running, and again after a failure. */
  loadTypes(): Promise<void>;
}

/** What the part "editor.js" exports. */
export interface EditorPart {
  makeEditor(host: EditorHost): Editor;
}
