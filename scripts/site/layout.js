// What is around every page: the navigation, search, and the lists at its sides.
import { each, escaped, link } from "./html.js";

/** The parts of the site, by their folders. */
export const SECTIONS = { guides: "Guides", lessons: "Lessons", arcade: "Arcade", api: "API" };

const SEARCH = `<dialog id="search" aria-label="Search">
<form method="dialog"><input type="search" aria-label="Search the guides, lessons and API" placeholder="Search the guides, lessons and API" autocomplete="off" spellcheck="false"><button type="button" class="button">Close</button></form>
<p role="status"></p><ul></ul>
</dialog>`;

function header(path) {
  const links = each(
    Object.entries({ ...SECTIONS, playground: "Playground" }),
    ([folder, label]) =>
      `<a href="/${folder}/index.html"${path.startsWith(`${folder}/`) ? ' aria-current="true"' : ""}>${label}</a>`,
  );
  return `<header>
<a class="skip" href="#content">Skip to the content</a>
<a class="brand" href="/index.html"><img src="/assets/icon.svg" alt="" width="24" height="24">Tickwright</a>
<nav aria-label="Site">${links}</nav>
<button type="button" id="open-search" aria-keyshortcuts="/ Control+K">Search <kbd aria-hidden="true">/</kbd></button>
</header>`;
}

/** On a narrow screen the page's script folds it away. */
function sidebar(here, { title, groups }) {
  const item = ({ path, title }) =>
    `<li><a href="/${path}"${path === here ? ' aria-current="page"' : ""}>${escaped(title)}</a></li>`;
  const lists = each(groups, ({ title, pages }) => `<p>${escaped(title)}</p><ul>${each(pages, item)}</ul>`);
  return `<nav class="side" aria-label="${title}"><details open><summary>${title}</summary>${lists}</details></nav>`;
}

function contents(headings) {
  if (headings.length < 2) return "";
  const items = each(
    headings,
    ({ id, title, level }) => `<li class="level-${level}"><a href="#${id}">${escaped(title)}</a></li>`,
  );
  return `<nav class="contents" aria-label="On this page"><details open><summary>On this page</summary><ul>${items}</ul></details></nav>`;
}

/** A page with a `side` is for reading, and one without has the whole width. */
export function layout(path, { title, about, body, side, headings = [] }) {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>${escaped(path === "index.html" ? title : `${title} · Tickwright`)}</title>
${about ? `<meta name="description" content="${escaped(about)}">` : ""}
<link rel="icon" href="/assets/icon.svg">
<link rel="stylesheet" href="/assets/style.css">
<script defer src="/assets/page.js"></script>
${header(path)}
<div class="${side ? "reading" : "wide"}">
${side ? sidebar(path, side) + contents(headings) : ""}
<main id="content">
${body}
</main>
</div>
<footer>Tickwright is free software, under the ${link("source/LICENSE.html", "MIT licence")}.</footer>
${SEARCH}
`;
}
