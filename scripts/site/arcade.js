// The arcade: a page to play each game and example on.
import { loadSource } from "../../dist/src/loading/load.js";
import { pageOf, pictureOf } from "./games.js";
import { cards, each, escaped, link, openInPlayground } from "./html.js";
import { pathOf } from "./links.js";

export const cardOf = ({ name, title, about }) => ({
  path: `arcade/${name}.html`,
  title,
  about,
  picture: `${name}.png`,
});

/** The keys of each action, as a player would name them. */
function controlsOf({ controls = {} }) {
  const named = (key) => `<kbd>${escaped(key.replace(/^(Key|Digit|Arrow)/, ""))}</kbd>`;
  const rows = Object.entries(controls)
    .map(([action, keys]) => [
      action.replace(/[A-Z]/g, " $&").toLowerCase(),
      keys.filter((key) => !/^(Pad|Pointer)/.test(key)),
    ])
    .filter(([, keys]) => keys.length > 0);
  if (rows.length === 0) return "";
  return `<h2>Keys</h2><ul class="inline">${each(rows, ([action, keys]) => `<li>${escaped(action)} ${keys.map(named).join(" ")}</li>`)}</ul>`;
}

async function addGame(site, game) {
  const { name, title, about, kind, folder, files } = game;
  const source = await loadSource(kind === "game" ? name : folder);
  // These two are at the top because people have linked to them there.
  site.write(`${name}.html`, await pageOf(source));
  site.write(`${name}.png`, await pictureOf(source));
  const { path } = cardOf(game);
  site.page(path, {
    title,
    about,
    body: `<div class="heading"><div><h1>${escaped(title)}</h1><p>${escaped(about)}</p></div>
<p class="actions">${link(pathOf(site, files[0].file), "Read its source", "button")}${openInPlayground(`#example=${name}`, "button first")}</p></div>
<iframe class="cabinet" src="/${name}.html" title="${escaped(title)}" allow="fullscreen; gamepad; autoplay"></iframe>
<p>The whole game is ${link(`${name}.html`, "one HTML file")}, which plays from your disk too.</p>
${controlsOf(source.game)}
<h2>Files</h2>
<ul class="inline">${each(files, ({ name, file }) => `<li>${link(pathOf(site, file), name)}</li>`)}</ul>`,
  });
  site.documents.push({ path, title, within: "Arcade", text: about });
}

export async function addArcade(site) {
  for (const game of site.games) await addGame(site, game);
  const cardsOf = (wanted) => cards(site.games.filter(({ kind }) => kind === wanted).map(cardOf));
  site.page("arcade/index.html", {
    title: "Arcade",
    body: `<h1>Arcade</h1>
<p class="lead">Play any of these, read how it is made, and then change it in the playground.</p>
<h2>Games</h2>${cardsOf("game")}
<h2>Examples</h2>${cardsOf("example")}`,
  });
}
