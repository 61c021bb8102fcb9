// The three players that searching.js compares. Each takes a task, and says whether it got there and how many ticks it played.
// A task is { game, files, seconds, seed, options }, with a `goal` to reach, or without one to find a fault.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { timed } from "./command.js";

export const RELEASE = "a0311d8";
/** The last commit with that release's search. Some of the games need its newer engine, for `Platformer` or `near`. */
const LAST_WITH_ITS_FUZZ = "ab41e0d";

const flagsOf = ({ seconds, seed = 1, options = {}, threads }) => [
  ...["--seconds", `${seconds}`, "--seed", `${seed}`],
  ...Object.entries(options).flatMap(([name, value]) => ["--option", `${name}=${value}`]),
  ...(threads ? ["--threads", `${threads}`] : []),
];

function fuzzWith(program, task) {
  const result = timed(task.files ?? {}, ["fuzz", task.game, "--first", ...flagsOf(task)], program);
  return { ...result, reached: result.findings.length > 0 };
}

export function today(task) {
  if (!task.goal) return fuzzWith(undefined, task);
  const result = timed(task.files ?? {}, ["solve", task.game, "--goal", task.goal, ...flagsOf(task)]);
  return { ...result, reached: result.solved };
}

/** Builds it from git, once. */
function builtRelease() {
  const folder = resolve("bench/node_modules/.cache", LAST_WITH_ITS_FUZZ);
  const program = join(folder, "dist/src/cli/main.js");
  if (existsSync(program)) return program;
  mkdirSync(folder, { recursive: true });
  execFileSync("tar", ["-x", "-C", folder], {
    input: execFileSync("git", ["archive", LAST_WITH_ITS_FUZZ], { maxBuffer: 1e9 }),
  });
  execFileSync("npm", ["ci", "--ignore-scripts"], { cwd: folder, shell: process.platform === "win32" });
  execFileSync(process.execPath, ["scripts/build.js", "--no-types"], { cwd: folder });
  return program;
}

/** The release has only `fuzz`, so a goal is put to it as an invariant to break, on any seed that it likes. */
export function release(task) {
  if (!task.goal) return fuzzWith(builtRelease(), task);
  const wrapper = `import game from ${JSON.stringify(task.from ?? `./${task.game}`)};
game.invariant("unreached", (game) => !(${task.test ?? 'game.outcome === "won"'}));
export default game;`;
  const result = fuzzWith(builtRelease(), { ...task, game: "goal.ts", files: { ...task.files, "goal.ts": wrapper } });
  return { ...result, reached: result.findings.some(({ message }) => message.includes("unreached")) };
}

export const blind = ({ files = {}, ...task }) => timed(files, [JSON.stringify(task)], "bench/blind.js");
