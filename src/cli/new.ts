import {
  closeSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { expectKnown, fail } from "../core/errors.js";
import { reasonFor } from "../hosts/node/files.js";
import { HOME, manifest } from "../hosts/node/home.js";
import { enginePath, filledIn, packageJson, pathInProject, plainName } from "../project/scaffold.js";
import { packEngine } from "../tooling/pack-engine.js";
import { EXIT, print, quoted } from "./output.js";

const TEMPLATES = join(HOME, "templates");

function filesOf(template: string, name: string): Map<string, string | Buffer> {
  const isAdventure = template === "adventure";
  const game = isAdventure ? "world.yaml" : "game.ts";
  const files = new Map<string, string | Buffer>();
  for (const folder of [join(TEMPLATES, "common"), join(TEMPLATES, template)]) {
    for (const path of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
      if (statSync(join(folder, path)).isFile())
        files.set(pathInProject(path), filledIn(readFileSync(join(folder, path), "utf8"), name, game, isAdventure));
    }
  }
  const engine = manifest();
  return files.set("package.json", packageJson(name, game, isAdventure, engine)).set(enginePath(engine), packEngine());
}

const exists = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

/** Half a project would stand in the way of trying again, so after a failure all that was made is removed. */
function writeAllOrNone(folder: string, files: Map<string, string | Buffer>): void {
  const made: string[] = [];
  const makeFolder = (path: string): void => {
    if (exists(path)) return;
    makeFolder(dirname(path));
    mkdirSync(path);
    made.push(path);
  };
  try {
    for (const [name, content] of files) {
      const path = resolve(folder, name);
      makeFolder(dirname(path));
      closeSync(openSync(path, "wx"));
      made.push(path);
      writeFileSync(path, content);
    }
  } catch (error) {
    for (const path of made.reverse()) rmSync(path, { recursive: true, force: true });
    throw error;
  }
}

export async function run(folder: string, { template }: { template: string }): Promise<number> {
  expectKnown(
    template,
    readdirSync(TEMPLATES).filter((name) => name !== "common"),
    "a template",
  );
  try {
    const files = filesOf(template, plainName(basename(resolve(folder))));
    const present = [...files.keys()].filter((path) => exists(join(folder, path)));
    if (present.length > 0) fail(`it already has ${present.join(", ")}, so nothing was written. Choose another folder`);
    writeAllOrNone(folder, files);
  } catch (error) {
    fail(`Cannot make a project in ${folder}: ${reasonFor(error)}.`);
  }
  print(`Made ${folder} from the ${template} template. Next:\n\n  cd ${quoted(folder)}\n  npm install\n  npm run dev`);
  return EXIT.fine;
}
