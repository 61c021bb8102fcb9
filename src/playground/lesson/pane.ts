import { messageOf } from "../../core/errors.js";
import { button, element } from "../../hosts/browser/dom.js";
import { verdictOn } from "../../lessons/audit.js";
import type { CheckResult } from "../../lessons/messages.js";
import type { Lesson } from "../../lessons/read.js";
import type { LessonHost, LessonPane, Progress } from "./contract.js";
import { rendered, titleOf } from "./markdown.js";
import { finishPage, skippedLine, stepPage } from "./pages.js";
import { STYLES } from "./styles.js";
import { lessonIn, TeachersFold } from "./teachers.js";

/** Shows a lesson one step at a time. The step after the last is the finish. */
export class Pane implements LessonPane {
  readonly root: HTMLElement;
  #host: LessonHost;
  #teachers: TeachersFold;
  #lesson: Lesson | undefined;
  #progress: Progress = { step: 0, passed: [] };
  /** Stands for the check whose result is awaited. Turning the page drops it. */
  #awaited: object | undefined;
  #title = element("p", { class: "title" });
  #steps = element("nav", { "aria-label": "Steps" });
  #page = element("div");
  #scroller: HTMLElement;
  #result = element("div", { role: "status" });
  #offers = element("div", { class: "offers" });
  #outcome = element("div", { class: "outcome" }, this.#result, this.#offers);
  #back = button("Back", () => this.#go(this.#progress.step - 1));
  #check = button("Check", () => this.#runCheck());
  #next = button("Next", () => this.#go(this.#progress.step + 1));

  constructor(host: LessonHost) {
    this.#host = host;
    this.#teachers = new TeachersFold(host);
    this.#scroller = element("div", { class: "scroller" }, this.#page, this.#teachers.root);
    this.root = element(
      "div",
      { class: "tw-lesson" },
      element("style", {}, STYLES),
      element("div", { class: "head" }, this.#title, this.#steps),
      this.#scroller,
      this.#outcome,
      element("div", { class: "buttons" }, this.#back, this.#check, this.#next),
    );
  }

  show(progress: Progress | undefined): void {
    this.#teachers.clear();
    this.#progress = progress ?? { step: 0, passed: [] };
    try {
      this.#lesson = lessonIn(this.#host.project().files);
    } catch (error) {
      return this.#showMistake(messageOf(error));
    }
    this.#progress = { ...this.#progress, step: Math.min(this.#progress.step, this.#lesson.steps.length) };
    this.#showPage(this.#lesson);
  }

  #showMistake(words: string): void {
    this.#lesson = this.#awaited = undefined;
    this.#title.textContent = "This lesson cannot be read";
    this.#steps.replaceChildren();
    this.#page.replaceChildren(element("p", { class: "mistake" }, words));
    this.#back.disabled = this.#check.disabled = this.#next.disabled = true;
    this.#tell();
    this.#teachers.showFiles();
  }

  #keep(change: Partial<Progress>): void {
    this.#host.keep((this.#progress = { ...this.#progress, ...change }));
  }

  #go(step: number): void {
    if (!this.#lesson) return;
    this.#keep({ step });
    this.#showPage(this.#lesson);
    this.#scroller.scrollTop = 0;
    this.#page.querySelector("h2")?.focus({ preventScroll: true });
  }

  #showPage(lesson: Lesson): void {
    const { step: at, passed } = this.#progress;
    const { files } = this.#host.project();
    const step = lesson.steps[at];
    const startOver = () => this.#host.replaceFiles(step.start, `before starting "${step.title}" again`, lesson.main);
    this.#awaited = undefined;
    this.#title.replaceChildren(...titleOf(lesson.title));
    if (!step) this.#page.replaceChildren(...finishPage(lesson, passed, (to) => this.#go(to)));
    else
      this.#page.replaceChildren(
        at === 0 && lesson.introduction ? element("div", { class: "intro" }, rendered(lesson.introduction, files)) : "",
        element("p", { class: "count" }, `Step ${at + 1} of ${lesson.steps.length}`),
        ...stepPage(step, files, startOver),
      );
    this.#back.disabled = at === 0;
    this.#check.disabled = this.#next.disabled = !step;
    this.#next.textContent = at < lesson.steps.length - 1 ? "Next" : "Finish";
    this.#tell();
    this.#showProgress(lesson);
  }

  #showProgress({ steps }: Lesson): void {
    const { step: at, passed } = this.#progress;
    this.#steps.replaceChildren(
      ...steps.map(({ title }, i) => {
        const mark = button(passed.includes(title) ? "✓" : `${i + 1}`, () => this.#go(i));
        mark.title = mark.ariaLabel = `Step ${i + 1}: ${title}${passed.includes(title) ? " (passed)" : ""}`;
        mark.classList.toggle("passed", passed.includes(title));
        if (i === at) mark.setAttribute("aria-current", "step");
        return mark;
      }),
    );
    const isPassed = passed.includes(steps[at]?.title);
    this.#check.classList.toggle("main", !isPassed);
    this.#next.classList.toggle("main", isPassed);
  }

  #tell(...words: Node[]): void {
    this.#result.replaceChildren(...words);
    this.#offers.replaceChildren();
    this.#outcome.classList.toggle("shown", words.length > 0);
  }

  async #runCheck(): Promise<void> {
    const lesson = this.#lesson;
    if (!lesson || this.#awaited) return;
    const step = lesson.steps[this.#progress.step];
    const { title } = step;
    const awaited = (this.#awaited = {});
    this.#tell(element("p", {}, "Playing your game…"));
    const result = verdictOn(step, await this.#host.check(title));
    // A pupil who has gone on meanwhile still gets the mark, unless it is to another project.
    if (this.#lesson !== lesson) return;
    if (result.passed && !this.#progress.passed.includes(title))
      this.#keep({ passed: [...this.#progress.passed, title] });
    this.#showProgress(lesson);
    if (this.#awaited !== awaited) return;
    this.#awaited = undefined;
    this.#showResult(result, lesson);
  }

  #showResult({ passed, saw, replay }: CheckResult, lesson: Lesson): void {
    const lines = saw.split("\n");
    const mark = (i: number) => (passed || i < lines.length - 1 ? "good" : "bad");
    const said = element("ul", { class: "said", tabindex: "0" });
    said.append(...lines.map((line, i) => element("li", { class: mark(i) }, line)));
    this.#tell(element("b", { class: passed ? "good" : "bad" }, passed ? "That works!" : "Not yet."), said);
    if (!passed) this.#result.append(skippedLine(lesson, this.#progress));
    const hide = button("Hide", () => {
      this.#tell();
      this.#check.focus();
    });
    this.#offers.append(replay ? button("Watch it", () => this.#host.watch(replay)) : "", hide);
    if (!passed) said.scrollTop = said.scrollHeight;
  }
}
