import { spawn, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BIN = join(ROOT, "dist/src/cli/main.js");

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "tickwright-test-")));
const servers = [];
afterAll(() => {
  for (const server of servers) server.kill();
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
});

/** A new folder outside the project, with these files in it. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(scratch, "a folder "));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** An environment whose saves go into the folder, and not into the home of whoever runs the tests. */
export const envIn = (folder) => ({ ...process.env, XDG_DATA_HOME: join(folder, "data") });

export function cli(args, { cwd = folderWith(), input = "", bin = BIN } = {}) {
  const words = typeof args === "string" ? args.split(" ").filter(Boolean) : args;
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin, ...words], {
    cwd,
    input,
    env: envIn(cwd),
    encoding: "utf8",
    timeout: 100_000,
  });
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}

/** Starts a command that serves a page, and gives its address. */
export function serve(args, cwd = folderWith(), bin = BIN) {
  const server = spawn(process.execPath, [bin, ...args.split(" "), "--port", "0"], { cwd, env: envIn(cwd) });
  servers.push(server);
  let said = "";
  server.stderr.on("data", (text) => (said += text));
  return new Promise((resolve, reject) => {
    server.stdout.on("data", (text) => /http:\S+/.test(text) && resolve(/http:\S+/.exec(text)[0]));
    server.on("exit", () => reject(new Error(said)));
  });
}

/** Runs a command, and presses Ctrl-C once its standard error matches `cue`. If it `echoes`, a second signal follows. */
export function interrupted(args, cue, cwd, { echoes = false } = {}) {
  const child = spawn(process.execPath, [BIN, ...args.split(" ")], { cwd, env: envIn(cwd) });
  servers.push(child);
  let [stdout, stderr] = ["", ""];
  child.stdout.on("data", (text) => (stdout += text));
  child.stderr.on("data", (text) => {
    if (!cue.test((stderr += text)) || child.killed) return;
    child.kill("SIGINT");
    // Two signals at the very same moment would arrive as one.
    if (echoes) setTimeout(() => child.kill("SIGINT"), 30);
  });
  return new Promise((resolve, reject) =>
    child.on("close", (status) =>
      child.killed
        ? resolve({ status, stdout, stderr, json: () => JSON.parse(stdout) })
        : reject(new Error(`It ended before it said ${cue}.\n${stdout}${stderr}`)),
    ),
  );
}

/** Tests that need something skip loudly without it, and under CI they fail. */
export function need(what, found) {
  if (!found && process.env.CI === "true") throw new Error(`These tests need ${what}, and CI must not skip them.`);
  if (!found) process.stderr.write(`\n*** SKIPPING the tests that need ${what}. ***\n`);
  return found;
}

export function program(...names) {
  const paths = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.flatMap((name) => [join(folder, name), join(folder, `${name}.exe`)]),
  );
  return need(`${names[0]} on PATH`, paths.find(existsSync));
}
