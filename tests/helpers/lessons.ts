import { readFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import * as tickwright from "tickwright";
import * as lessons from "tickwright/lessons";
import * as testing from "tickwright/testing";
import { runCheck } from "../../src/lessons/check.js";
import { readLesson } from "../../src/lessons/read.js";
import { ROOT } from "./cli.js";

const PACKAGES = { tickwright, "tickwright/lessons": lessons, "tickwright/testing": testing };

/** Gives a function that runs one of a project's files afresh, and returns its default export. */
export function loaderOf(files) {
  const compiled = {};
  return (main) => {
    const modules = { ...PACKAGES };
    const require = (name) => {
      const path = name.replace("./", "");
      if (modules[path]) return modules[path];
      compiled[path] ??= new Function(
        "require",
        "module",
        transformSync(files[path], { loader: "ts", format: "cjs" }).code,
      );
      const module = { exports: {} };
      compiled[path](require, module);
      return (modules[path] = module.exports);
    };
    return require(main).default;
  };
}

/** Runs a step's check on a project whose game is game.js. */
export function check(step, files) {
  const load = loaderOf(files);
  return runCheck({ step, checks: load("checks.ts"), fresh: () => load("game.js"), files });
}

/** One of the folders in lessons/: what it says, and its own two files. */
export function lessonCalled(name) {
  const files = Object.fromEntries(
    ["lesson.md", "checks.ts"].map((file) => [file, readFileSync(join(ROOT, "lessons", name, file), "utf8")]),
  );
  return { lesson: readLesson(files["lesson.md"]), files };
}

const [, markdown, checks] = /````md\n(.*?)````\s*```ts\n(.*?)```/s.exec(
  readFileSync(join(ROOT, "docs/teachers.md"), "utf8"),
);

/** The two files of the lesson in docs/teachers.md. */
export const TEACHERS_EXAMPLE = { "lesson.md": markdown, "checks.ts": checks };
