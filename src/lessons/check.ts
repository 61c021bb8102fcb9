import type { AnyGame } from "../core/definition.js";
import { fail, HangError } from "../core/errors.js";
import { hint } from "../core/hints.js";
import { located } from "../hosts/located.js";
import type { Files } from "../project/project.js";
import type { ReplayFile } from "../state/recorder.js";
import { Account, Failed } from "./account.js";
import { type Checks, defineChecks } from "./define.js";
import { CHECKS_FILE, type CheckResult } from "./messages.js";
import { Tester } from "./tester.js";

export interface CheckRequest {
  /** The step's title. */
  step: string;
  /** The default export of checks.ts. */
  checks: unknown;
  /** Loads the pupil's game afresh. */
  fresh(): AnyGame;
  files: Files;
}

const mistake = (words: string): CheckResult => ({
  passed: false,
  saw: `There is a mistake in the lesson, and not in your game. ${words}`,
});

/** A verdict stands without a replay, as for a game that calls Math.random. */
function replayOf(tester: Tester): ReplayFile | undefined {
  try {
    const text = tester.replay();
    return text === undefined ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Runs one step's check. It never throws. `saw` has a sentence on each line, and if it failed, the last says why. */
export function runCheck({ step, checks, fresh, files }: CheckRequest): CheckResult {
  let all: Checks;
  try {
    all = defineChecks(checks as Checks);
  } catch (error) {
    return mistake(located(error));
  }
  if (!Object.hasOwn(all, step))
    return { ...mistake(`${CHECKS_FILE} has no check for "${step}".${hint(step, Object.keys(all))}`), isMissing: true };
  const check = all[step];
  const account = new Account();
  const tester = new Tester(fresh, files, account);
  let passed = false;
  try {
    tester.restart();
    const returned: unknown = check(tester);
    if (returned instanceof Promise) {
      returned.catch(() => {});
      fail("A check cannot be async, and has no need to be: the tester's time passes at once.");
    }
    if (account.sentences.length === 0) account.saw("nothing went wrong");
    passed = true;
  } catch (error) {
    account.hung ||= error instanceof HangError;
    if (!(error instanceof Failed))
      account.saw(
        `I could not finish the check (${located(error)}). See that your game has all that the step asks for, under the same names. If it has, tell whoever wrote the lesson.`,
      );
  }
  const replay = account.hung ? undefined : replayOf(tester);
  return { passed, saw: account.sentences.join("\n"), ...(replay && { replay }) };
}
