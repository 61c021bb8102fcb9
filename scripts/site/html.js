// Small pieces of HTML.
const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

export const escaped = (text) => String(text).replace(/[&<>"]/g, (letter) => ENTITIES[letter]);

export const each = (items, html) => [...items].map(html).join("\n");

/** A link to a path of the site. `Site.page` makes it relative. */
export const link = (path, text, className) =>
  `<a${className ? ` class="${className}"` : ""} href="/${escaped(path)}">${escaped(text)}</a>`;

/** Each has a `path` and a `title`, and may have a line `about` it and a `picture`. */
export const cards = (items) =>
  `<ul class="cards">${each(
    items,
    ({ path, title, about, picture }) =>
      `<li>${picture ? `<img src="/${picture}" alt="" loading="lazy">` : ""}${link(path, title)}${about ? `<p>${escaped(about)}</p>` : ""}</li>`,
  )}</ul>`;

export const openInPlayground = (fragment, className = "button") =>
  link(`playground/index.html${fragment}`, "Open in the playground", className);
