// The part of the pane for whoever writes the lesson.
import { messageOf } from "../../core/errors.js";
import { button, element } from "../../hosts/browser/dom.js";
import { audit } from "../../lessons/audit.js";
import { CHECKS_FILE, LESSON_FILE } from "../../lessons/messages.js";
import { readLesson } from "../../lessons/read.js";
import type { Files } from "../../project/project.js";
import type { LessonHost } from "./contract.js";

export const lessonIn = (files: Files) => readLesson(typeof files[LESSON_FILE] === "string" ? files[LESSON_FILE] : "");

export class TeachersFold {
  readonly root: HTMLDetailsElement;
  #host: LessonHost;
  #shown = element("input", { type: "checkbox" });
  #status = element("p", { role: "status" });
  #steps = element("ol", { class: "said" });
  /** Stands for the audit that is running, so that one that has been dropped can tell. */
  #running: object | undefined;

  constructor(host: LessonHost) {
    this.#host = host;
    this.#shown.onchange = () => host.showLessonFiles(this.#shown.checked);
    this.root = element(
      "details",
      { class: "teachers" },
      element("summary", {}, "For teachers"),
      element("label", {}, this.#shown, ` Show ${LESSON_FILE} and ${CHECKS_FILE}`),
      element("p", {}, "Each step's solution should pass its check, and the code that it starts from should fail."),
      button("Check every step", () => this.#audit()),
      this.#status,
      this.#steps,
    );
  }

  /** Lists the lesson's files, so that a mistake in one can be mended. */
  showFiles(): void {
    this.#host.showLessonFiles((this.#shown.checked = true));
  }

  /** Drops a verdict on a lesson that has since changed. */
  clear(): void {
    this.#running = undefined;
    this.#status.textContent = "";
    this.#steps.replaceChildren();
  }

  async #audit(): Promise<void> {
    if (this.#running) return;
    this.clear();
    const running = (this.#running = {});
    const project = this.#host.project();
    this.#status.textContent = "Checking every step…";
    try {
      const lesson = lessonIn(project.files);
      const check = (step: string, files: Files) => this.#host.check(step, { ...project, main: lesson.main, files });
      let faulty = 0;
      for await (const { title, sound, words } of audit(lesson, project.files, check)) {
        if (this.#running !== running) return;
        if (!sound) faulty++;
        this.#steps.append(element("li", { class: sound ? "good" : "bad" }, element("b", {}, title), ` ${words}`));
      }
      this.#status.textContent =
        faulty === 0 ? "Every step is sound." : `${faulty} of ${lesson.steps.length} steps to mend.`;
    } catch (error) {
      this.#status.textContent = messageOf(error);
    }
    this.#running = undefined;
  }
}
