// Builds dist/playground, once the rest of dist/ is there.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { bundledFile, bundledGames, manifest } from "../../dist/src/hosts/node/home.js";
import { packProject } from "../../dist/src/project/pack.js";
import { pathInProject } from "../../dist/src/project/scaffold.js";
import { PLAYGROUND, packEngine } from "../../dist/src/tooling/pack-engine.js";
import { bundled, libraries } from "./bundle.js";
import { editorParts } from "./editor.js";
import { examples, lessons } from "./examples.js";

const RAPIER = "@dimforge/rapier2d-deterministic-compat";
const read = (path) => readFileSync(path, "utf8");
const defined = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, each]) => [name, JSON.stringify(each)]));

/** Rapier is a part of its own, which is run before physics is first imported. */
const rapierApart = {
  name: "rapier",
  setup(plugin) {
    plugin.onResolve({ filter: /^@dimforge/ }, ({ path }) => ({ path: path.split("/")[1], namespace: "apart" }));
    plugin.onLoad({ filter: /./, namespace: "apart" }, () => ({
      contents: "module.exports = globalThis.tickwrightRapier",
    }));
  },
};

/** A script with the engine in it. It is bundled as a module, for physics's top-level await, and imports nothing. */
async function withEngine(entry) {
  const code = await bundled(entry, {
    alias: { "#platform": "./src/playground/program/platform.ts" },
    define: defined({ BUNDLED_GAMES: bundledGames() }),
    plugins: [rapierApart],
    // The console and the panel show the names of the engine's classes.
    keepNames: true,
  });
  return `(()=>{"use strict";${code}})();`;
}

/** What goes around a project that is downloaded. The templates' workflow expects a game that can be won. */
function kit() {
  const paths = readdirSync("templates/common").filter((name) => name !== "_github");
  const { version, devDependencies } = manifest();
  const common = Object.fromEntries(paths.map((path) => [pathInProject(path), read(join("templates/common", path))]));
  return JSON.stringify({ manifest: { version, devDependencies }, common });
}

async function parts() {
  const [sandbox, player, lesson, rapier, editor] = await Promise.all([
    withEngine("src/playground/sandbox/index.ts"),
    withEngine("src/playground/program/player.ts"),
    bundled("src/playground/lesson/index.ts"),
    bundled(RAPIER, { format: "iife", globalName: "rapier", logLevel: "error" }),
    editorParts(),
  ]);
  const notice = read("src/physics/rapier.ts").split("\n")[0];
  return {
    ...{
      "sandbox.js": sandbox,
      "player.js": player,
      "lesson.js": lesson,
      "rapier.js": `${notice}\nglobalThis.tickwrightRapier=(()=>{${rapier}return rapier})();`,
    },
    ...Object.fromEntries(bundledGames().map((name) => [`games/${name}.js`, read(bundledFile(name))])),
    ...editor,
    "kit.json": kit(),
  };
}

function licences() {
  const texts = [...libraries].sort().map((folder) => {
    const { name, version, license } = JSON.parse(read(join(folder, "package.json")));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    return `${name} ${version} (${license})\n\n${file ? read(join(folder, file)).trim() : ""}`;
  });
  return [`Tickwright\n\n${read("LICENSE").trim()}`, ...texts].join(`\n\n${"-".repeat(80)}\n\n`);
}

export async function buildPlayground() {
  const files = { "parts/engine.bin": packEngine() };
  const entries = [...lessons(), ...(await examples())].map((entry) => {
    const way = entry.kind === "game" ? "example" : entry.kind;
    files[`projects/${way}-${entry.name}.bin`] = packProject(entry.project);
    return { address: `${way}=${entry.name}`, kind: entry.kind, title: entry.title, about: entry.about };
  });
  for (const [name, text] of Object.entries(await parts())) files[`parts/${name}.gz`] = gzipSync(text);
  files["index.html"] = read("src/playground/page/index.html");
  files["page.css"] = await bundled("src/playground/page/page.css");
  files["main.js"] = await bundled("src/playground/page/main.ts", { define: defined({ CATALOGUE: entries }) });
  files["licences.txt"] = licences();
  const hash = Object.values(files).reduce((sum, content) => sum.update(content), createHash("sha256"));
  const define = defined({ FILES: Object.keys(files), EDITION: hash.digest("hex").slice(0, 16) });
  files["offline.js"] = await bundled("src/playground/page/offline.ts", { format: "iife", define });
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(PLAYGROUND, path)), { recursive: true });
    writeFileSync(join(PLAYGROUND, path), content);
  }
}
