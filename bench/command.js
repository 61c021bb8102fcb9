import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** Runs a program on some files, and gives the JSON that it prints, with the time and memory that the whole of it took. */
export function timed(files, args, program = "dist/src/cli/main.js") {
  const cwd = mkdtempSync(join(tmpdir(), "tickwright-bench-"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const peak = 'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';
  const words = Array.isArray(args) ? args : args.split(" ").filter(Boolean);
  const began = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, ["--import", peak, resolve(program), ...words, "--json"], {
    cwd,
    encoding: "utf8",
  });
  const seconds = (performance.now() - began) / 1000;
  rmSync(cwd, { recursive: true });
  if (!stdout) throw new Error(`"${words.join(" ")}" failed: ${stderr}`);
  const result = JSON.parse(stdout);
  if (result.error) throw new Error(`"${words.join(" ")}" failed: ${result.error}`);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stderr.trim().split("\n").at(-1));
  return { ...result, seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}
