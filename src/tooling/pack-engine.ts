import { execSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fail } from "../core/errors.js";
import { HOME, manifest } from "../hosts/node/home.js";

export const PLAYGROUND = join(HOME, "dist", "playground");

/**
 * This copy of the engine as a package file, so that a project needs no registry to have it, on any machine. The
 * playground is left out: it is most of the package's size, and it holds such a file itself.
 */
export function packEngine(): Buffer {
  const folder = mkdtempSync(join(tmpdir(), "tickwright-"));
  try {
    for (const part of ["dist", "templates", "LICENSE"])
      cpSync(join(HOME, part), join(folder, part), { recursive: true, filter: (path) => path !== PLAYGROUND });
    writeFileSync(
      join(folder, "package.json"),
      JSON.stringify({ ...manifest(), scripts: undefined, devDependencies: undefined }, null, 2),
    );
    try {
      execSync("npm pack --silent --dry-run=false", { cwd: folder, stdio: "pipe" });
    } catch {
      fail(`npm could not pack the engine in ${tmpdir()}. Check that npm is installed, and that the disk is not full`);
    }
    return readFileSync(join(folder, readdirSync(folder).find((name) => name.endsWith(".tgz")) as string));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
