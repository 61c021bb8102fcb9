// Builds a static arcade of the games and examples, with the API reference, in site/ or the folder given.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Application } from "typedoc";
import { escapeXml } from "../dist/src/adventure/map/marks.js";
import { loadSource } from "../dist/src/loading/load.js";
import { buildPage } from "../dist/src/tooling/build.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const out = process.argv[2] ? resolve(process.argv[2]) : join(root, "site");
process.chdir(root);
mkdirSync(out, { recursive: true });

async function section(folder) {
  const cards = [];
  for (const name of readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)) {
    const game = folder === "games" ? name : join(folder, name);
    const source = await loadSource(game);
    writeFileSync(join(out, `${name}.html`), await buildPage(source));
    execFileSync(process.execPath, [
      "dist/src/cli/main.js",
      "screenshot",
      game,
      "--ticks",
      "90",
      "--out",
      join(out, `${name}.png`),
    ]);
    cards.push(`<li><a href="${name}.html"><img src="${name}.png" alt="">${escapeXml(source.game.title)}</a></li>`);
  }
  return `<ul>${cards.join("\n")}</ul>`;
}

writeFileSync(
  join(out, "index.html"),
  `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>Tickwright arcade</title>
<style>
body { max-width: 68em; margin: auto; padding: 1em 1.5em; background: #0c0e14; color: #e4e7ee; font: 17px/1.5 system-ui, sans-serif }
a { color: #8fd0ff }
ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(14em, 1fr)); gap: 1.2em; padding: 0; list-style: none }
li a { display: block; text-decoration: none }
li a:hover img { border-color: #8fd0ff }
img { display: block; box-sizing: border-box; width: 100%; aspect-ratio: 4/3; object-fit: contain; background: #000; border: 1px solid #454d66; border-radius: 8px }
</style>
<main>
<h1>Tickwright arcade</h1>
<p>Each of these is one HTML file. To make your own, see the <a href="api/index.html">API reference</a>.</p>
<h2>Games</h2>
${await section("games")}
<h2>Examples</h2>
${await section("examples")}
</main>
`,
);

const entries = {
  tickwright: "",
  "tickwright/adventure": "adventure/",
  "tickwright/physics": "physics/",
  "tickwright/webgl": "webgl/",
  "tickwright/testing": "testing/",
  "tickwright/browser": "hosts/browser/",
  "tickwright/terminal": "hosts/terminal/",
};
const app = await Application.bootstrap({
  entryPoints: Object.values(entries).map((folder) => `src/${folder}index.ts`),
  tsconfig: "tsconfig.build.json",
  ...{
    name: "Tickwright",
    readme: "none",
    excludeInternal: true,
    disableSources: true,
    skipErrorChecking: true,
    logLevel: "Error",
  },
});
const project = await app.convert();
for (const module of project.children)
  module.name =
    Object.keys(entries).find((entry) => (entries[entry].slice(0, -1) || "index") === module.name) ?? module.name;
await app.generateDocs(project, join(out, "api"));
console.log(`Built the arcade in ${out}.`);
