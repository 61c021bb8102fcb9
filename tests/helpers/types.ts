import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { folderWith, ROOT } from "./cli.js";

/** Type-checks files as a user's project would, against the built package. */
export function typeErrors(files) {
  const options = { strict: true, noEmit: true, module: "nodenext", target: "es2022", skipLibCheck: true, types: [] };
  const cwd = folderWith({
    ...files,
    "package.json": '{ "type": "module" }',
    "tsconfig.json": JSON.stringify({ compilerOptions: options }),
  });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(ROOT, join(cwd, "node_modules/tickwright"), "junction");
  symlinkSync(join(ROOT, "node_modules/vitest"), join(cwd, "node_modules/vitest"), "junction");
  return spawnSync(process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc")], { cwd, encoding: "utf8" }).stdout;
}
