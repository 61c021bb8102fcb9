// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` work on a fresh clone.
// It leaves standard input and output alone: they belong to the game.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { sourceStamp } from "./stamp.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const forTests = process.argv.includes("--tests");
const read = (file) => (existsSync(file) ? readFileSync(file, "utf8") : "");

function run(doing, ...args) {
  console.error(`${doing}…`);
  return spawnSync(process.execPath, args, { stdio: ["ignore", 2, 2] }).status === 0;
}

function stop(message) {
  console.error(message);
  process.exit(2);
}

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19))
  stop(`Tickwright needs Node 20.19 or later, and this is ${process.version}.`);
const npm = process.env.npm_execpath ?? stop("Run this through npm: npm start, or npm test.");

const { packages } = JSON.parse(read("package-lock.json"));
const isInstalled = (name) =>
  JSON.parse(read(`node_modules/${name}/package.json`) || "{}").version === packages[`node_modules/${name}`].version;
if (!Object.keys({ ...packages[""].dependencies, ...packages[""].devDependencies }).every(isInstalled)) {
  // Without install scripts, playing needs no compiler. Only the tests' pseudo-terminal may.
  if (!run("Installing", npm, "ci", "--include=dev", "--ignore-scripts", "--loglevel=error"))
    stop("The install failed. Check the network, and try again.");
}
const hasPty = () => spawnSync(process.execPath, ["-e", 'require("node-pty")']).status === 0;
if (forTests && !hasPty() && !run("Building the pseudo-terminal", npm, "rebuild", "node-pty", "--loglevel=error")) {
  console.error("That needs a C++ compiler. The terminal tests will be skipped.");
}
if (read("dist/.stamp") !== sourceStamp() && !run("Building", "scripts/build.js")) stop("The build failed.");
