// All that passes between the page and the pane that shows a lesson, which is a part of its own.
import type { CheckResult } from "../../lessons/messages.js";
import type { Project } from "../../project/project.js";
import type { ReplayFile } from "../../state/recorder.js";

/** How far a pupil has got. The page stores it with the project, and no link carries it. */
export interface Progress {
  /** The step that is showing, counted from 0. */
  step: number;
  /** The titles of the steps whose checks have passed. */
  passed: string[];
}

export interface LessonHost {
  /** The project as it now is. */
  project(): Project;
  /**
   * Runs a step's check, by its title, on the project or on another. One runs at a time. It never rejects: code that
   * does not load, and a check that hangs or is stopped, fail with words that say so.
   */
  check(step: string, project?: Project): Promise<CheckResult>;
  /** Plays a run on the timeline. */
  watch(replay: ReplayFile): void;
  /** Puts these in the place of the pupil's files, and keeps what was there as an earlier version under `why`. */
  replaceFiles(files: Record<string, string>, why: string, main: string): void;
  keep(progress: Progress): void;
  /** Whether the lesson's own two files are listed with the pupil's. */
  showLessonFiles(shown: boolean): void;
}

export interface LessonPane {
  /** It fills its parent, and scrolls inside itself. */
  readonly root: HTMLElement;
  /** Shows the project's lesson. It is called on opening one, and again whenever its Markdown has changed. */
  show(progress: Progress | undefined): void;
}

/** What the part "lesson.js" exports. */
export interface LessonPart {
  makeLessonPane(host: LessonHost): LessonPane;
  /** A folder that has a lesson and no game yet, as a project with the lesson's starting code. It throws if that cannot be read. */
  beginLesson(files: Project["files"]): Project;
}
