// Markdown as HTML, with GitHub's anchors, and in sections for search.
import MarkdownIt from "markdown-it";
import { codeBlock } from "./highlight.js";

const markdown = new MarkdownIt();
Object.assign(markdown.renderer.rules, {
  fence: (tokens, i) => tokens[i].meta.html,
  table_open: () => '<div class="table" tabindex="0"><table>',
  table_close: () => "</table></div>",
  heading_close: (tokens, i) => `</a></${tokens[i].tag}>\n`,
  heading_open: (tokens, i) => `<${tokens[i].tag} id="${tokens[i].meta.id}"><a href="#${tokens[i].meta.id}">`,
});

const textOf = ({ children }) =>
  children.map(({ type, content }) => (type === "softbreak" ? " " : type === "image" ? "" : content)).join("");

/** Gives each heading the anchor that GitHub would. */
function anchors() {
  const counts = new Map();
  return (title) => {
    const id = title
      .toLowerCase()
      .replace(/[^\p{L}\p{N}\p{M}_\- ]/gu, "")
      .replaceAll(" ", "-");
    const count = counts.get(id) ?? 0;
    counts.set(id, count + 1);
    return count ? `${id}-${count}` : id;
  };
}

/** The fenced blocks of a page, in order. */
export const blocksIn = (text) =>
  markdown
    .parse(text, {})
    .filter(({ type }) => type === "fence")
    .map(({ info, content }) => ({ language: info.split(" ")[0], code: content }));

/**
 * Gives the `html`, and the `sections`, each with its heading's `id`, `title` and `level`, and its `text`.
 * `address` rewrites the address of each link and picture, and `block` may dress the HTML of the nth fenced block.
 */
export function render(text, { address = (same) => same, block = (html) => html } = {}) {
  const tokens = markdown.parse(text, {});
  const anchorFor = anchors();
  const sections = [];
  let blocks = 0;
  for (const [i, token] of tokens.entries()) {
    if (token.type === "heading_open") {
      const title = textOf(tokens[i + 1]);
      token.meta = { id: anchorFor(title) };
      sections.push({ ...token.meta, title, level: Number(token.tag[1]), text: "" });
    } else if (token.type === "fence") {
      token.meta = { html: block(codeBlock(token.content, token.info.split(" ")[0]), blocks++) };
    } else if (token.type === "th_open" && tokens[i + 1].content === "") {
      // An empty corner heads nothing, and a screen reader would announce it for each row.
      token.tag = tokens[i + 2].tag = "td";
    } else if (token.type === "inline") {
      if (sections.length > 0 && tokens[i - 1].type !== "heading_open") sections.at(-1).text += `${textOf(token)} `;
      for (const child of token.children)
        for (const name of ["href", "src"]) if (child.attrGet(name)) child.attrSet(name, address(child.attrGet(name)));
    }
  }
  return { html: markdown.renderer.render(tokens, markdown.options, {}), sections };
}

/** Writes a rendered page, with its table of contents, and lets search find each of its sections. */
export function addArticle(site, path, { html, sections }, { title = sections[0].title, ...parts }) {
  site.page(path, {
    title,
    body: html,
    headings: sections.filter(({ level }) => level === 2 || level === 3),
    ...parts,
  });
  for (const { id, level, text, title: heading } of sections)
    site.documents.push(
      level === 1
        ? { path, title, within: parts.side.title, text }
        : { path: `${path}#${id}`, title: heading, within: title, text },
    );
}
