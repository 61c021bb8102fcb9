// Fills the search dialog. It is loaded when that first opens, and the build puts `DOCUMENTS` in it.
import MiniSearch from "minisearch";

const MOST_RESULTS = 20;
const top = new URL("..", document.currentScript.src);
const [form, input, status, list] = ["form", "input", "[role=status]", "ul"].map((selector) =>
  document.querySelector(`#search ${selector}`),
);

/** A name such as `findPath` is also found by its parts. */
const withParts = (word) => [
  ...new Set([word, ...word.split(/(?<=[a-z])(?=[A-Z])/)].map((part) => part.toLowerCase())),
];

const index = new MiniSearch({
  fields: ["title", "within", "text"],
  tokenize: (text) => text.split(/[^\p{L}\p{N}]+/u),
  processTerm: withParts,
  searchOptions: {
    processTerm: (word) => word.toLowerCase(),
    boost: { title: 4 },
    // There are many members, and most say little.
    boostDocument: (id) => (DOCUMENTS[id].path.includes("#member-") ? 0.4 : 1),
    combineWith: "AND",
    prefix: true,
    fuzzy: (word) => (word.length > 4 ? 1 : false),
  },
});
index.addAll(DOCUMENTS.map((entry, id) => ({ ...entry, id })));

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function excerpt(text, terms) {
  const at = text.toLowerCase().indexOf(terms[0]);
  const from = at > 60 ? text.lastIndexOf(" ", at - 30) + 1 : 0;
  return `${from ? "…" : ""}${text.slice(from, from + 140)}${text.length > from + 140 ? "…" : ""}`;
}

function resultFor({ id, terms }) {
  const { path, title, within, text } = DOCUMENTS[id];
  const link = element("a", element("b", title), " ", element("small", within), element("span", excerpt(text, terms)));
  link.href = new URL(path, top);
  return element("li", link);
}

function search() {
  const query = input.value.trim();
  // An export of just that name comes first, and `Body` before `body` if that is what was typed.
  const exactness = ({ isName, title }) =>
    isName && title.toLowerCase() === query.toLowerCase() ? 1 + (title === query) : 0;
  const found = index.search(query).sort((a, b) => exactness(DOCUMENTS[b.id]) - exactness(DOCUMENTS[a.id]));
  list.replaceChildren(...found.slice(0, MOST_RESULTS).map(resultFor));
  const count = found.length > MOST_RESULTS ? `The first ${MOST_RESULTS} of ${found.length}` : `${found.length} found`;
  if (found.length > 0) status.textContent = `${count}. Enter opens the first, and the arrows choose another.`;
  else
    status.textContent = query ? `Nothing has "${query}". Try fewer words.` : "Type a word, or the name of an export.";
}

input.addEventListener("input", search);
form.addEventListener("submit", () => list.querySelector("a")?.click());
form.parentElement.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [input, ...list.querySelectorAll("a")];
  stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus();
});
search();
