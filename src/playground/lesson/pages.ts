// What the pane shows for a step, and at the finish.
import { button, element } from "../../hosts/browser/dom.js";
import type { Lesson, Step } from "../../lessons/read.js";
import type { Files } from "../../project/project.js";
import type { Progress } from "./contract.js";
import { rendered, titleOf } from "./markdown.js";

const fold = (summary: string, ...inside: (Node | string)[]): HTMLElement =>
  element("details", {}, element("summary", {}, summary), ...inside);

/** It takes the focus on turning to a page, so that a screen reader begins there. */
const heading = (title: string): HTMLElement => element("h2", { tabindex: "-1" }, ...titleOf(title));

/** `startOver` puts the step's starting code in the place of the pupil's. */
export function stepPage(step: Step, files: Files, startOver: () => void): Node[] {
  const { title, text, hints, answer } = step;
  const done = element("p", { role: "status" });
  const restart = button("Start this step from the model's code", () => {
    startOver();
    done.textContent = "Done. What you had is kept as an earlier version.";
  });
  const why =
    "This swaps your code for the lesson's own, as it is just before this step. Yours is kept as an earlier version.";
  return [
    heading(title),
    rendered(text, files),
    ...hints.map((hint, i) => fold(hints.length > 1 ? `Hint ${i + 1}` : "Hint", rendered(hint, files))),
    ...(answer === undefined ? [] : [fold("Show me", rendered(answer, files))]),
    fold("Lost, or missed a class?", element("p", {}, why), restart, done),
  ];
}

/** For a check that has failed: the earlier steps that ask for code and have no tick, if there are any. */
export function skippedLine({ steps }: Lesson, { step, passed }: Progress): Node | string {
  const skipped = steps
    .slice(0, step)
    .flatMap(({ title, answer }, i) => (answer === undefined || passed.includes(title) ? [] : i + 1));
  if (skipped.length === 0) return "";
  const others = skipped.slice(0, -1).join(", ");
  const which = others ? `Steps ${others} and ${skipped.at(-1)} have` : `Step ${skipped[0]} has`;
  return element("p", {}, `${which} no tick yet, and this step may need that code.`);
}

export function finishPage({ steps }: Lesson, passed: readonly string[], go: (step: number) => void): Node[] {
  const left = steps.flatMap(({ title }, i) =>
    passed.includes(title)
      ? []
      : element(
          "li",
          {},
          button(`${i + 1}. ${title}`, () => go(i)),
        ),
  );
  const next = "The game is yours to change. Share makes a link to it, to hand in or to send to a friend.";
  if (left.length === 0)
    return [heading("You did it!"), element("p", {}, "Every step has passed its check."), element("p", {}, next)];
  return [
    heading("The end of the lesson"),
    element("p", {}, `You have passed ${steps.length - left.length} of ${steps.length}. Still to check:`),
    element("ul", { class: "left" }, ...left),
    element("p", {}, next),
  ];
}
