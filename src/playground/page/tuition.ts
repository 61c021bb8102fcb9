import { fail, messageOf } from "../../core/errors.js";
import { element } from "../../hosts/browser/dom.js";
import { LESSON_FILE } from "../../lessons/messages.js";
import type { Work } from "../keeping/work.js";
import type { LessonHost, LessonPane, LessonPart, Progress } from "../lesson/contract.js";
import { importPart } from "../parts.js";
import type { Play } from "./play.js";

export const lessonPart = (): Promise<LessonPart> => importPart("lesson.js");

/** The lesson's side of the page. Its pane is fetched only for a project that has a lesson. */
export class Tuition {
  readonly root = element("section", { class: "lesson", "aria-label": "Lesson", tabindex: "-1" });
  #play: Play;
  #views: Pick<LessonHost, "showLessonFiles"> & { showGame(): void };
  #shown: { work: Work; pane: LessonPane; text?: unknown; progress?: Progress } | undefined;
  #work: Work | undefined;

  constructor(play: Play, views: Pick<LessonHost, "showLessonFiles"> & { showGame(): void }) {
    [this.#play, this.#views] = [play, views];
  }

  #hostFor(work: Work): LessonHost {
    const play = this.#play;
    return {
      project: () => work.project,
      check: async (step, project) => {
        try {
          // Checking every step ends when the game is stopped, or another project is opened.
          if (work !== this.#work || (project && !play.runner.isOn))
            fail("The game is stopped. Press Run, and check again.");
          // The check plays a fresh run, so the pupil is shown one too.
          if (!project) await play.update(true);
          const { passed, saw, isMissing, replay } = await play.runner.call("check", project ?? work.project, step);
          return { passed: passed === true, saw: `${saw}`, isMissing: isMissing === true, replay };
        } catch (error) {
          return { passed: false, saw: messageOf(error) };
        }
      },
      watch: async (replay) => {
        this.#views.showGame();
        if (!play.runner.isOn || !play.follows) await play.update();
        play.runner.call("watch", replay).catch(() => {});
      },
      replaceFiles(files, why, main) {
        work.replace(why, { ...work.files, ...files }, main);
        play.update(true);
      },
      keep: (progress) => {
        if (this.#shown?.work === work) this.#shown.progress = progress;
        work.note({ progress });
      },
      showLessonFiles: this.#views.showLessonFiles,
    };
  }

  /** Call on opening a project, and whenever its files have changed. */
  async show(work: Work): Promise<void> {
    this.#work = work;
    if (!(LESSON_FILE in work.files)) return;
    if (this.#shown?.work !== work) this.root.replaceChildren();
    const { makeLessonPane } = await lessonPart();
    if (this.#work !== work) return;
    if (this.#shown?.work !== work) this.#shown = { work, pane: makeLessonPane(this.#hostFor(work)) };
    const shown = this.#shown;
    if (!shown.pane.root.isConnected) this.root.append(shown.pane.root);
    const [text, { progress }] = [work.files[LESSON_FILE], work.head];
    // Another tab may have passed a step.
    if (text !== shown.text || JSON.stringify(progress) !== JSON.stringify(shown.progress)) shown.pane.show(progress);
    Object.assign(shown, { text, progress });
  }

  focus(): void {
    this.root.focus();
  }
}
