import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const above = fileURLToPath(new URL("../../..", import.meta.url));

/** The folder of this copy of the package, whether it runs from `src` or from `dist/src`. */
export const HOME = existsSync(join(above, "package.json"))
  ? join(above, ".").replace(/[\\/]$/, "")
  : join(above, "..");

export function manifest(): {
  version: string;
  exports: Record<string, string | { default: string; browser?: string }>;
  devDependencies: Record<string, string>;
} {
  return JSON.parse(readFileSync(join(HOME, "package.json"), "utf8"));
}

/** The entries of the engine, such as "tickwright/testing", and the file of each by its path under `src`. */
export function engineEntries(): Map<string, { node: string; browser: string }> {
  const underSrc = (path: string): string => path.replace("./dist/src/", "");
  return new Map(
    Object.entries(manifest().exports).flatMap(([key, files]) =>
      typeof files === "string" || key.includes("*")
        ? []
        : [
            [
              `tickwright${key.slice(1)}`,
              { node: underSrc(files.default), browser: underSrc(files.browser ?? files.default) },
            ],
          ],
    ),
  );
}

/** A built file of the engine, by its path under `src`. */
export function builtFile(path: string): string {
  return join(HOME, "dist", "src", path);
}

export function bundledGames(): string[] {
  return readdirSync(join(HOME, "dist", "games"));
}

export function bundledFile(name: string): string {
  return join(HOME, "dist", "games", name, "index.js");
}

/** Whether a file is a game's own, and not the engine's, a library's or Node's. */
export function isAuthors(file: string): boolean {
  const engine =
    [join(HOME, "src"), join(HOME, "dist", "src")].some((folder) => file.startsWith(folder)) &&
    !file.endsWith(".test.ts");
  return !engine && !/^node:|^evalmachine|[\\/]node_modules[\\/](?!tickwright[\\/](dist[\\/])?games)/.test(file);
}
