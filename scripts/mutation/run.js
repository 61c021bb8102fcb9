// Mutation-tests src/core, and fails under 85%. Flags go to Stryker: npm run mutate -- --mutate src/core/timers.ts
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

const HERE = "scripts/mutation";
const STRYKER = `${HERE}/node_modules/@stryker-mutator/core/bin/stryker.js`;
process.chdir(fileURLToPath(new URL("../..", import.meta.url)));

const node = (...args) => spawnSync(process.execPath, args, { stdio: "inherit" }).status ?? 1;

if (!existsSync(STRYKER) && node(process.env.npm_execpath, "ci", "--ignore-scripts", "--prefix", HERE) !== 0) {
  console.error("Stryker could not be installed. Check the network, and run this through npm: npm run mutate.");
  process.exit(2);
}
process.exitCode = node(STRYKER, "run", `${HERE}/stryker.config.js`, ...process.argv.slice(2));
