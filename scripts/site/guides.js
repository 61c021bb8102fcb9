// The guides: the README, and each page of docs/.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { loadSource } from "../../dist/src/loading/load.js";
import { fragmentFor } from "../../dist/src/project/pack.js";
import { onDisk, pageOf } from "./games.js";
import { cards, each, escaped, openInPlayground } from "./html.js";
import { addressFrom, pathOf } from "./links.js";
import { grouped, titleOf } from "./manual.js";
import { addArticle, render } from "./markdown.js";
import { snippetsOf } from "./snippets.js";

/** The HTML that goes above each block of a guide. A game's page is written for its Run button to load. */
async function captionsOf(site, file) {
  const captions = [];
  for (const [i, { label, project }] of snippetsOf(file).entries()) {
    let buttons = "";
    if (project) {
      const path = `guides/run/${basename(file, ".md").toLowerCase()}-${i + 1}.html`;
      site.write(path, await onDisk(project, async (main) => pageOf(await loadSource(main))));
      const run = `<button type="button" class="button run" data-game="/${path}" data-title="${escaped(project.name)}">Run</button>`;
      buttons = run + openInPlayground(fragmentFor(project));
    }
    captions.push(label && `<div class="caption"><span>${escaped(label)}</span>${buttons}</div>`);
  }
  return captions;
}

export async function addGuides(site) {
  const groups = grouped().map(({ title, files }) => ({
    title,
    pages: files.map((file) => ({ file, path: pathOf(site, file), title: titleOf(file) })),
  }));
  const side = { title: "Guides", groups };
  for (const page of groups.flatMap(({ pages }) => pages)) {
    const captions = await captionsOf(site, page.file);
    const article = render(readFileSync(page.file, "utf8"), {
      address: (address) => addressFrom(site, page.file, address),
      block: (html, i) => (captions[i] ? `<div class="snippet">${captions[i]}${html}</div>` : html),
    });
    const topics = article.sections.filter(({ level }) => level === 2).map(({ title }) => title);
    page.about = topics.slice(0, 5).join(" · ");
    addArticle(site, page.path, article, { title: page.title, side });
  }
  site.page("guides/index.html", {
    title: "Guides",
    body: `<h1>Guides</h1>
<p class="lead">One topic to a page. Every game in them runs where it stands, and opens in the playground for you to change.</p>
${each(groups, ({ title, pages }) => `<h2>${title}</h2>${cards(pages)}`)}`,
  });
}
