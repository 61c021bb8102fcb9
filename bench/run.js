// Runs the benchmarks, or those named: npm run bench -- peers parts. Each has a process of its own.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";

const SUITES = {
  peers: "swarms",
  swarms: "swarms",
  costs: "costs",
  physics: "physics",
  rollback: "rollback",
  painting: "painting",
  parts: "parts",
  sizes: "parts",
  searching: "searching",
  fuzzing: "tools",
  exploring: "tools",
  placements: "tools",
  relay: "relay",
  playground: "playground",
};
const flags = process.argv.slice(2).filter((word) => word.startsWith("--"));
const names = process.argv.slice(2).filter((word) => !word.startsWith("--"));
process.chdir(fileURLToPath(new URL("..", import.meta.url)));

if (flags.includes("--alone")) {
  const suites = await import(`./${SUITES[names[0]]}.js`);
  await suites[names[0]]({ flags, chartFile: flags.includes("--chart") && "docs/images/swarm.svg" });
} else if (names.some((name) => !SUITES[name])) {
  console.error(`Choose from: ${Object.keys(SUITES).join(", ")}.`);
  process.exitCode = 2;
} else {
  if (!existsSync("bench/node_modules"))
    spawnSync(process.execPath, [process.env.npm_execpath, "ci", "--ignore-scripts", "--prefix", "bench"], {
      stdio: "inherit",
    });
  console.log(`Node ${process.version}, on ${cpus().length} cores of ${cpus()[0].model}\n`);
  for (const name of names.length > 0 ? names : Object.keys(SUITES)) {
    console.log(`## ${name}\n`);
    if (
      spawnSync(process.execPath, ["--expose-gc", "bench/run.js", "--alone", name, ...flags], { stdio: "inherit" })
        .status !== 0
    )
      process.exitCode = 1;
  }
}
