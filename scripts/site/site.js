// The site as it is being built: its folder, and what its pages have asked for so far.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isWorld } from "../../dist/src/project/project.js";
import { layout } from "./layout.js";

/** Adds where a game is in the repository: its `folder`, and its `files` there, with the main one first. */
function placed(game) {
  const { main, files } = game.project;
  const folder = `${game.kind}s/${game.name}`;
  // One that shares another's files has each under its game's name.
  const parent = main.includes("/") ? `${game.kind}s` : folder;
  const names = [...new Set([main, ...Object.keys(files)])];
  return { ...game, folder, files: names.map((name) => ({ name, file: `${parent}/${name}` })) };
}

export class Site {
  pages = 0;
  /** What search can find: `{ path, title, within, text, isName }`. */
  documents = [];
  /** The files and folders of the repository that a page links to. */
  sources = new Set();

  /** `games` are those of the arcade, as `examples` gives them. */
  constructor(folder, games) {
    this.folder = folder;
    // Those of words alone make dull pictures, so they come last.
    this.games = games.map(placed).sort((a, b) => isWorld(a.project.main) - isWorld(b.project.main));
  }

  write(path, content) {
    mkdirSync(dirname(join(this.folder, path)), { recursive: true });
    writeFileSync(join(this.folder, path), content);
  }

  /** Writes a page, whose addresses that start with "/" mean the top of the site, wherever that is served from. */
  page(path, parts) {
    const top = "../".repeat(path.split("/").length - 1);
    this.write(path, layout(path, parts).replace(/ (href|src|srcset|data-game)="\//g, ` $1="${top}`));
    this.pages++;
  }
}
