import { execSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import {
  closeSync,
  cpSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { expectKnown, fail } from "../core/errors.js";
import { reasonFor } from "../hosts/node/files.js";
import { HOME, manifest } from "../hosts/node/home.js";
import { EXIT, print, quoted } from "./output.js";

const TEMPLATES = join(HOME, "templates");

/** This copy of the engine as a package file, so that a project needs no registry to have it, on any machine. */
function packEngine(): Buffer {
  const folder = mkdtempSync(join(tmpdir(), "tickwright-"));
  try {
    for (const part of ["dist", "templates", "LICENSE"])
      cpSync(join(HOME, part), join(folder, part), { recursive: true });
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

function filesOf(template: string, name: string): Map<string, string | Buffer> {
  const adventure = template === "adventure";
  const [game, check] = adventure ? ["world.yaml", "explore"] : ["game.ts", "fuzz"];
  const id = `${name}-${randomBytes(5).toString("hex")}`;
  const files = new Map<string, string | Buffer>();
  for (const folder of [join(TEMPLATES, "common"), join(TEMPLATES, template)]) {
    for (const path of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
      if (!statSync(join(folder, path)).isFile()) continue;
      const text = readFileSync(join(folder, path), "utf8")
        .replaceAll("my-game", name)
        .replaceAll("GAME_ID", id)
        .replaceAll("GAME_FILE", game)
        .replaceAll("CHECK", check);
      // Packing drops or renames some files that start with a dot, so templates spell it with an underscore.
      files.set(path.replace(/^_/, "."), text);
    }
  }
  const { devDependencies, version } = manifest();
  const engine = `vendor/tickwright-${version}.tgz`;
  const scripts = {
    start: `tickwright play ${game}`,
    dev: `tickwright dev ${game}`,
    test: "vitest run",
    typecheck: "tsc",
    solve: `tickwright solve ${game}`,
    fuzz: `tickwright fuzz ${game}`,
    ...(adventure && { explore: `tickwright explore ${game}` }),
    build: `tickwright build ${game} --out dist/index.html`,
  };
  const tools = {
    // For tests that read and write files.
    "@types/node": devDependencies?.["@types/node"] ?? "20",
    typescript: devDependencies?.typescript ?? "6.0",
    vitest: devDependencies?.vitest ?? "4",
  };
  const project = {
    name,
    private: true,
    type: "module",
    scripts,
    dependencies: { tickwright: `file:${engine}` },
    devDependencies: tools,
  };
  return files.set("package.json", `${JSON.stringify(project, null, 2)}\n`).set(engine, packEngine());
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
  const plain = basename(resolve(folder)).normalize("NFD").toLowerCase().replace(/\p{M}/gu, "");
  try {
    const files = filesOf(template, plain.replace(/[^a-z0-9]+/g, "-").replace(/^-|-$/g, "") || "my-game");
    const present = [...files.keys()].filter((path) => exists(join(folder, path)));
    if (present.length > 0) fail(`it already has ${present.join(", ")}, so nothing was written. Choose another folder`);
    writeAllOrNone(folder, files);
  } catch (error) {
    fail(`Cannot make a project in ${folder}: ${reasonFor(error)}.`);
  }
  print(`Made ${folder} from the ${template} template. Next:\n\n  cd ${quoted(folder)}\n  npm install\n  npm run dev`);
  return EXIT.fine;
}
