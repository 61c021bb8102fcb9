// Colours code, with the parsers that the playground's editor uses.
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { yamlLanguage } from "@codemirror/lang-yaml";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import { escaped } from "./html.js";

const LANGUAGES = { ts: typescriptLanguage, js: typescriptLanguage, yaml: yamlLanguage };

const CLASSES = tagHighlighter([
  { tag: tags.keyword, class: "keyword" },
  { tag: [tags.string, tags.regexp], class: "string" },
  { tag: [tags.number, tags.bool, tags.null], class: "number" },
  { tag: tags.comment, class: "comment" },
  { tag: [tags.typeName, tags.className], class: "type" },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.propertyName), tags.definition(tags.propertyName)],
    class: "name",
  },
]);

/** Code as HTML. A word for which `pathOf` gives a path becomes a link. */
export function highlighted(code, language, pathOf = () => undefined) {
  if (!Object.hasOwn(LANGUAGES, language)) return escaped(code);
  let html = "";
  const put = (text, className) => {
    const path = className !== "name" && pathOf(text.trim());
    const inner = path ? escaped(text).replace(/\S+/, `<a href="/${path}">$&</a>`) : escaped(text);
    html += className ? `<span class="${className}">${inner}</span>` : inner;
  };
  highlightCode(code, LANGUAGES[language].parser.parse(code), CLASSES, put, () => (html += "\n"));
  return html;
}

/** It takes the focus so that the keys can scroll it. */
export const codeBlock = (code, language, pathOf) =>
  `<pre tabindex="0"><code>${highlighted(code.trimEnd(), language, pathOf)}</code></pre>`;
