// What each block of code in a guide is, and the project that it makes if it is a game.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { isMap, isSeq, parseDocument } from "yaml";
import { isText } from "../../dist/src/project/project.js";
import { blocksIn } from "./markdown.js";

/** Code that is no game is known by what it imports. The first of these that fits says what it is. */
const PURPOSES = [
  [/from "tickwright\/browser"/, "For a page of your own"],
  [/from "tickwright\/lessons"/, "A lesson's checks"],
  [/from "vitest"/, "A test, for a runner such as Vitest"],
  [/from "tickwright\/(testing|terminal)"/, "For a test, or a script in Node"],
];

/** The files in a folder that a text names, and those that they name in turn, as a map does its tiles. */
function filesNamedIn(text, folder, files = {}) {
  for (const name of readdirSync(folder)) {
    if (name in files || !(text.includes(`"${name}"`) || text.includes(`"./${name}"`))) continue;
    files[name] = readFileSync(`${folder}/${name}`, isText(name) ? "utf8" : undefined);
    if (isText(name)) filesNamedIn(files[name], folder, files);
  }
  return files;
}

/** A guide's game takes its pictures, sounds and maps from docs/files, or from the example that has them. */
function assetsOf(code, page) {
  const folders = ["docs/files", ...readdirSync("examples").map((name) => `examples/${name}`)];
  const files = {};
  for (const [named, name] of code.matchAll(/new URL\("\.\/([^"]+)"/g)) {
    const folder = folders.find((each) => existsSync(`${each}/${name}`));
    if (!folder) throw new Error(`A game in ${page} needs ${name}. Put it in docs/files, or name an example's file.`);
    filesNamedIn(named, folder, files);
  }
  return files;
}

/** Adds one YAML map to another, as an author would: entries go under the keys that are there already. */
function merge(base, more) {
  base.flow &&= more.flow;
  for (const pair of more.items) {
    const old = base.get(pair.key.value, true);
    if (isMap(old) && isMap(pair.value)) merge(old, pair.value);
    else if (isSeq(old) && isSeq(pair.value)) old.items.push(...pair.value.items);
    else if (old) base.set(pair.key.value, pair.value);
    else base.items.push(pair);
  }
}

function worldWith(world, recipe) {
  const document = parseDocument(world);
  merge(document.contents, parseDocument(recipe).contents);
  return document.toString({ lineWidth: 0 });
}

/**
 * For each fenced block of a page, its `label` if it needs one, and its `project` if it is part of a game.
 * A block that starts with an import starts a file, and later ones add to it. Each YAML block adds to the last whole world.
 */
export function snippetsOf(page) {
  let [file, world] = ["", ""];
  return blocksIn(readFileSync(page, "utf8")).map(({ language, code }) => {
    if (language === "yaml") {
      const isWhole = /^start:/m.test(code);
      if (isWhole) world = code;
      if (!world) return {};
      const name = parseDocument(world).get("title") ?? "A world";
      const files = { "world.yaml": isWhole ? code : worldWith(world, code) };
      return { label: isWhole ? "world.yaml" : `Added to ${name}`, project: { name, main: "world.yaml", files } };
    }
    if (language !== "ts") return {};
    const starts = code.startsWith("import");
    file = starts ? code : `${file}\n${code}`;
    const purpose = PURPOSES.find(([imports]) => imports.test(file));
    if (purpose) return { label: purpose[1] };
    if (!/^export default /m.test(file)) return { label: "A part of a program, which does not run by itself" };
    const files = { "game.ts": file, ...assetsOf(file, page) };
    const name = /\bname: "(.+?)"/.exec(file)?.[1] ?? "game";
    return { label: starts ? "game.ts" : "Added to the game above", project: { name, main: "game.ts", files } };
  });
}
