import { TickwrightError } from "../../core/errors.js";

export type Path = readonly (string | number)[];

/** Something wrong with a world, and the keys that lead to it. */
export interface Problem {
  path: Path;
  message: string;
  /** True when the key is at fault, and not its value. */
  inKey?: boolean;
}

export function showPath(path: Path): string {
  return path.map((key, i) => (typeof key === "number" ? `[${key}]` : i > 0 ? `.${key}` : key)).join("");
}

const MOST_SHOWN = 100;

/** Lines of errors, cut off where nobody would read on. */
export function listProblems(lines: string[]): string {
  const more = lines.length > MOST_SHOWN ? [`… and ${lines.length - MOST_SHOWN} more.`] : [];
  return [...lines.slice(0, MOST_SHOWN), ...more].join("\n");
}

/** Everything that is wrong with a world, at once. */
export class WorldError extends TickwrightError {
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super(listProblems(problems.map(({ path, message }) => `${showPath(path) || "world"}: ${message}`)));
    this.problems = problems;
  }
}
