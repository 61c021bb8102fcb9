import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const above = fileURLToPath(new URL("../..", import.meta.url));

/** The folder of this copy of the package, whether it runs from `src` or from `dist/src`. */
export const HOME = existsSync(join(above, "package.json"))
  ? join(above, ".").replace(/[\\/]$/, "")
  : join(above, "..");

export function manifest(): {
  version: string;
  exports: Record<string, { default?: string; browser?: string }>;
  devDependencies: Record<string, string>;
} {
  return JSON.parse(readFileSync(join(HOME, "package.json"), "utf8"));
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
