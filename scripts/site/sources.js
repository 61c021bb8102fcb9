// Pages for the files and folders of the repository that other pages link to, so that no link needs another host.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { extname } from "node:path";
import { codeBlock } from "./highlight.js";
import { each, escaped, link, openInPlayground } from "./html.js";
import { isPicture, pathOf, sourcePathOf } from "./links.js";

/** A longer file is data, and is offered whole and not shown. */
const MOST_BYTES = 100_000;

const UNTRACKED = new Set(["node_modules", "dist", "findings", "output"]);

function listing(site, folder) {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !UNTRACKED.has(name));
  const item = (entry) => link(pathOf(site, `${folder}/${entry.name}`), entry.name + (entry.isDirectory() ? "/" : ""));
  return `<ul>${each(entries, (entry) => `<li>${item(entry)}</li>`)}</ul>`;
}

function contentOf(site, file, path) {
  if (statSync(file).isDirectory()) return listing(site, file);
  const bytes = readFileSync(file);
  if (bytes.length <= MOST_BYTES && !bytes.includes(0)) return codeBlock(String(bytes), extname(file).slice(1));
  const whole = path.replace(/\.html$/, "");
  site.write(whole, bytes);
  return `<p><a href="/${escaped(whole)}" download>Download it</a> (${Math.ceil(bytes.length / 1000)} kB).</p>`;
}

/** A file of a game has the game's other files beside it, and ways to play and change it. */
function surroundingsOf(site, file) {
  const game = site.games.find(({ folder }) => file.startsWith(`${folder}/`));
  if (!game) return { actions: "" };
  const pages = game.files
    .filter(({ name }) => !isPicture(name))
    .map(({ name, file }) => ({ title: name, path: pathOf(site, file) }));
  return {
    actions: `<p class="actions">${link(pathOf(site, game.folder), "Play it", "button")}${openInPlayground(`#example=${game.name}`, "button first")}</p>`,
    side: { title: "Files", groups: [{ title: game.title, pages }] },
  };
}

export function addSources(site) {
  site.sources.add("LICENSE");
  // A folder adds its files to the set as it goes.
  for (const file of site.sources) {
    const path = sourcePathOf(site, file);
    const { actions, side } = surroundingsOf(site, file);
    const heading = `<div class="heading"><h1>${escaped(file)}</h1>${actions}</div>`;
    site.page(path, { title: file, side, body: `<div class="source">${heading}${contentOf(site, file, path)}</div>` });
  }
}
