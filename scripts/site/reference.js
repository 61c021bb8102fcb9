// The API reference: a page for each entry of the package, and one for each export.
import { readFileSync } from "node:fs";
import { codeBlock, highlighted } from "./highlight.js";
import { cards, each, escaped, link } from "./html.js";
import { pathOf } from "./links.js";
import { guideFiles, titleOf } from "./manual.js";
import { render } from "./markdown.js";
import { readEntries } from "./reference-model.js";

/** The title and the folder of each kind of export. */
const KINDS = {
  function: ["Functions", "functions"],
  class: ["Classes", "classes"],
  variable: ["Constants", "variables"],
  interface: ["Interfaces", "interfaces"],
  type: ["Types", "types"],
};

const ABOUT = {
  tickwright: "Games, objects, drawing, sound, maps, menus and motion.",
  "tickwright/adventure": "Text adventures, written in code.",
  "tickwright/physics": "Rigid bodies and joints.",
  "tickwright/webgl": "The WebGL painter, and shaders.",
  "tickwright/testing": "Playing a game from a test, and having the engine play it.",
  "tickwright/lessons": "The checks of a lesson.",
  "tickwright/browser": "A game in a page of your own.",
  "tickwright/terminal": "A game in a program of your own.",
};

const INTRODUCTION = `An editor shows the same words and examples when you point at a name. In the examples, \`definition\` is what
\`defineGame\` gave, \`game\` is the running game that a handler gets, and \`screen\` is what drawing code gets. \`hero\` and \`enemy\` are
objects in that game, \`Enemy\` is one of its classes, and \`tiles\` is its map.`;

const OTHER_ENTRIES = `| Also in the package | Is |
| --- | --- |
| \`tickwright/games/NAME\` | a game of [the arcade](/arcade/index.html), as its default export: \`import space from "tickwright/games/space"\` |
| \`tickwright/world.schema.json\` | the JSON Schema of [an adventure's file](/guides/adventures.html#reference), for an editor to complete its keys |`;

const prose = (text) => render(text).html;
const firstSentence = (comment) => /^.*?(\.(?= [A-Z`])|$)/.exec(comment.replaceAll("\n", " "))[0];
const plain = (comment) => comment.replaceAll("`", "").replaceAll("\n", " ");

function membersOf(item, pathOfName) {
  // A member can be parsed only inside a class.
  const signature = (text) =>
    highlighted(`declare class _ {\n${text}\n}`, "ts", pathOfName).split("\n").slice(1, -1).join("\n");
  const member = ({ name, signatures, comment }) =>
    `<li id="${anchorOf(name)}">${each(signatures, (text) => `<code class="signature">${signature(text)}</code>`)}${prose(comment)}</li>`;
  return item.members.length > 0 ? `<h2>Members</h2><ul class="members">${each(item.members, member)}</ul>` : "";
}

const anchorOf = (member) => `member-${member.replace(/\W/g, "")}`;

function inheritedBy(item, find) {
  return each(item.parents.map(find).filter(Boolean), (parent) => {
    const names = each(parent.members, ({ name }) => `<li>${link(`${parent.path}#${anchorOf(name)}`, name)}</li>`);
    return `${names && `<h2>From ${link(parent.path, parent.name)}</h2><ul class="inline">${names}</ul>`}${inheritedBy(parent, find)}`;
  });
}

/** The guides and examples that import an export, or name it as code. */
function usesOf({ name }, texts) {
  const mention = new RegExp(`\`(new )?${name}[\`(]|import (type )?\\{[^}]*\\b${name}\\b`);
  const uses = texts.filter(({ text }) => mention.test(text)).slice(0, 12);
  if (uses.length === 0) return "";
  return `<h2>See also</h2><ul class="inline">${each(uses, ({ path, title }) => `<li>${link(path, title)}</li>`)}</ul>`;
}

function addExport(site, entry, item, { find, side, texts }) {
  const { name, path, kind, comment, examples } = item;
  const pathOfName = (word) => word !== name && /^[A-Z]/.test(word) && find(word)?.path;
  const isType = item.isTypeOnly || kind === "interface" || kind === "type";
  site.page(path, {
    title: name,
    about: plain(firstSentence(comment)),
    side,
    body: `<h1>${name}</h1>
<p><code class="signature">${highlighted(`import ${isType ? "type " : ""}{ ${name} } from "${entry.name}";`, "ts")}</code></p>
${prose(comment)}
${examples.length > 0 ? `<h2>Example</h2>${each(examples, (code) => codeBlock(code, "ts"))}` : ""}
<h2>Declaration</h2><div class="wrapped">${codeBlock(item.signatures.join("\n"), "ts", pathOfName)}</div>
${membersOf(item, pathOfName)}${inheritedBy(item, find)}${usesOf(item, texts)}`,
  });
  site.documents.push({ path, title: name, within: entry.name, text: plain(comment), isName: true });
  for (const member of item.members.filter(({ name }) => name !== "constructor"))
    site.documents.push({
      path: `${path}#${anchorOf(member.name)}`,
      title: member.name,
      within: name,
      text: plain(member.comment),
    });
}

function addEntry(site, entry, entries, texts) {
  const groups = Object.entries(KINDS)
    .map(([kind, [title, id]]) => ({ title, id, level: 2, pages: entry.exports.filter((item) => item.kind === kind) }))
    .filter(({ pages }) => pages.length > 0);
  const side = { title: "API", groups: [{ title: "Entries", pages: entries }, ...groups] };
  // A name that two entries use means this one's.
  const all = [entry, ...entries].flatMap(({ exports }) => exports);
  const find = (name) => all.find((item) => item.name === name);
  for (const item of entry.exports) addExport(site, entry, item, { find, side, texts });
  const row = ({ path, name, comment }) => `<dt>${link(path, name)}</dt><dd>${prose(firstSentence(comment))}</dd>`;
  site.page(entry.path, {
    title: entry.name,
    side,
    headings: groups,
    body: `<h1>${entry.name}</h1><p class="lead">${escaped(entry.about ?? "")}</p>
${each(groups, ({ title, id, pages }) => `<h2 id="${id}">${title}</h2><dl>${each(pages, row)}</dl>`)}`,
  });
}

export function addReference(site) {
  const entries = readEntries(".").map(({ name, exports }) => {
    const file = name.replace("/", "_");
    const placed = (item) => ({
      ...item,
      title: item.name,
      path: `api/${KINDS[item.kind][1]}/${file}.${item.name}.html`,
    });
    return { name, title: name, about: ABOUT[name], path: `api/modules/${file}.html`, exports: exports.map(placed) };
  });
  const examples = site.games.filter(({ kind }) => kind === "example");
  const texts = [
    ...guideFiles().map((file) => [file, titleOf(file)]),
    ...examples.map(({ folder, files }) => [files[0].file, folder]),
  ].map(([file, title]) => ({ title, path: pathOf(site, file), text: readFileSync(file, "utf8") }));
  for (const entry of entries) addEntry(site, entry, entries, texts);
  site.page("api/index.html", {
    title: "API",
    body: `<h1>API</h1><div class="lead">${prose(INTRODUCTION)}</div>${cards(entries)}${prose(OTHER_ENTRIES)}`,
  });
}
