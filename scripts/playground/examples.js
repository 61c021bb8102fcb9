// The projects that come with the playground and the site, read from games/, examples/, templates/ and lessons/.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { readLesson } from "../../dist/src/lessons/read.js";
import { loadGame } from "../../dist/src/loading/load.js";
import { contentOf } from "../../dist/src/project/archive.js";
import { isCode, mainOf, pathFrom } from "../../dist/src/project/project.js";

/** An example's first comment says what it is. A game's or a template's code does not. */
const ABOUT = {
  "games/dungeon": "A small text dungeon, with a troll in it.",
  "games/ember": "A platformer of eight rooms, with slopes, lifts and crates.",
  "games/lighthouse": "A text adventure: find out why the light went out, before the night ferry comes.",
  "games/snow": "A text adventure of fifteen rooms: go and complain at the Weather Works.",
  "games/space": "A space shooter, made of objects and messages.",
  "games/tetromino": "Falling blocks, by the classic rules or the modern ones.",
  "games/vigil": "Keep a lantern alight through one night, against hundreds of the dead.",
  "templates/adventure": "A text adventure in one YAML file, with no code.",
  "templates/arcade": "A ship, some rocks and a score.",
  "templates/platformer": "Running and jumping, on a map made of text.",
};
const FOLDERS = { template: "templates", example: "examples", game: "games" };

const foldersIn = (folder) => readdirSync(folder).filter((name) => statSync(join(folder, name)).isDirectory());

/** A folder's files, but for its tests and what only they read. */
function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).map((path) => path.replaceAll("\\", "/"));
  const wanted = paths.filter((path) => /\.\w+$/.test(path) && !/\.test\.ts$|\.replay\.json$|walkthrough/.test(path));
  return Object.fromEntries(wanted.sort().map((path) => [path, contentOf(path, readFileSync(join(folder, path)))]));
}

/** A game that imports another's files brings those with it, each in its folder. */
function withNeighbours(parent, name) {
  const own = filesIn(join(parent, name));
  const files = Object.fromEntries(Object.entries(own).map(([path, content]) => [`${name}/${path}`, content]));
  const paths = Object.keys(files);
  for (const path of paths) {
    for (const [, from] of isCode(path) ? files[path].matchAll(/from "(\.[^"]+)\.js"/g) : []) {
      const other = `${pathFrom(path, from)}.ts`;
      if (!paths.includes(other)) files[paths[paths.push(other) - 1]] = readFileSync(join(parent, other), "utf8");
    }
  }
  const isAlone = paths.length === Object.keys(own).length;
  return isAlone ? { main: mainOf(own), files: own } : { main: `${name}/${mainOf(own)}`, files };
}

async function example(kind, name) {
  const folder = posix.join(FOLDERS[kind], name);
  const { main, files } = withNeighbours(FOLDERS[kind], name);
  const isTemplate = kind === "template";
  const plain = isTemplate ? name : (await loadGame(kind === "game" ? name : folder)).title;
  const title = plain[0].toUpperCase() + plain.slice(1);
  const about = ABOUT[folder] ?? /^(?:\/\/|#) (.*)/.exec(files[main])?.[1];
  if (!about) throw new Error(`Begin ${folder}/${main} with a comment that says what it is.`);
  return { name, title, about, kind, project: { name: isTemplate ? `My ${name}` : title, main, files } };
}

/** Each has its folder's `name`, a `title`, a line `about` it, its `kind` and its `project`. */
export async function examples() {
  const found = [];
  for (const [kind, folder] of Object.entries(FOLDERS))
    for (const name of foldersIn(folder)) if (name !== "common") found.push(await example(kind, name));
  return found;
}

/** The same for the lessons, in the order in which to take them. */
export function lessons() {
  const ORDER = ["dungeon", "blocks", "shooter"];
  const rank = (name) => (ORDER.includes(name) ? ORDER.indexOf(name) : ORDER.length);
  return foldersIn("lessons")
    .sort((a, b) => rank(a) - rank(b))
    .map((name) => {
      const files = filesIn(join("lessons", name));
      const { title, introduction, main, start } = readLesson(files["lesson.md"]);
      const [about] = introduction
        .replace(/[*_`]/g, "")
        .replace(/\s+/g, " ")
        .trim()
        .split(/(?<=[.!?]) /);
      return { name, title, about, kind: "lesson", project: { name: title, main, files: { ...files, ...start } } };
    });
}
