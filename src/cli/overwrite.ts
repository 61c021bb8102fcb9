import { existsSync, realpathSync } from "node:fs";
import { fail } from "../core/errors.js";

/** Refuses to write over someone's code, world or map, or over one of `inputs`, as when a flag is taken for a switch. */
export function expectNoSourceAt(flag: string, path: string | undefined, ...inputs: (string | undefined)[]): void {
  if (path === undefined || !existsSync(path)) return;
  const isInput = (input: string | undefined): boolean =>
    input !== undefined && existsSync(input) && realpathSync(input) === realpathSync(path);
  if (/\.([cm]?[jt]sx?|ya?ml|t[ms]?[xj]|ldtkl?)$/i.test(path) || inputs.some(isInput))
    fail(`${flag} names the file to write, which would replace ${path}. It has been left alone: choose another name.`);
}
