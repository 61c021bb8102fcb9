// All that passes between a lesson and the worker in which its checks run. It is plain data.
import type { ReplayFile } from "../state/recorder.js";

/** A project that has this file is a lesson. */
export const LESSON_FILE = "lesson.md";
/** The code of its checks. */
export const CHECKS_FILE = "checks.ts";

export interface CheckResult {
  passed: boolean;
  /** What the check did and saw, in words for the pupil. */
  saw: string;
  /** Whether it failed because checks.ts has nothing for the step. */
  isMissing?: boolean;
  /** The run that it tells of, to put on the timeline. */
  replay?: ReplayFile;
}
