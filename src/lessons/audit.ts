// Tries a lesson on its own code, for a teacher in the playground and for the tests alike.
import type { Files } from "../project/project.js";
import type { CheckResult } from "./messages.js";
import type { Lesson, Step, Texts } from "./read.js";

export interface StepAudit {
  title: string;
  sound: boolean;
  /** What is wrong, or else why the step's starting code fails. */
  words: string;
}

/** Why a check failed, which is the last thing that it said. */
export const reasonIn = ({ saw }: CheckResult): string => saw.slice(saw.lastIndexOf("\n") + 1);

/** A step that has no solution is only to be read, and so passes if it has no check. */
export const verdictOn = ({ answer }: Pick<Step, "answer">, result: CheckResult): CheckResult =>
  result.isMissing && answer === undefined ? { passed: true, saw: "This step is only to be read." } : result;

/** A project's files as they are at one point of its lesson. Those that the lesson never writes, such as pictures, stay. */
export function filesAt(files: Files, { steps }: Lesson, texts: Texts): Files {
  const written = steps[steps.length - 1].solution;
  return { ...Object.fromEntries(Object.entries(files).filter(([path]) => !Object.hasOwn(written, path))), ...texts };
}

/** A step is sound if its model solution passes its check, and the code that it starts from does not. */
export async function* audit(
  lesson: Lesson,
  files: Files,
  check: (step: string, files: Files) => CheckResult | Promise<CheckResult>,
): AsyncGenerator<StepAudit> {
  for (const { title, answer, start, solution } of lesson.steps) {
    const after = verdictOn({ answer }, await check(title, filesAt(files, lesson, solution)));
    if (!after.passed) {
      const what = answer === undefined ? "It has no solution, and its starting code" : "Its solution";
      yield { title, sound: false, words: `${what} does not pass: ${reasonIn(after)}` };
    } else if (answer === undefined) yield { title, sound: true, words: "It has no solution, and passes as it is." };
    else {
      const before = await check(title, filesAt(files, lesson, start));
      const words = before.passed
        ? `It passes before the pupil has done anything. Make its check stricter. It said: ${before.saw}`
        : `Its solution passes. Its starting code fails: ${reasonIn(before)}`;
      yield { title, sound: !before.passed, words };
    }
  }
}
