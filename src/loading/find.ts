import { readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, extname, resolve } from "node:path";
import { fail } from "../core/errors.js";
import { closest, hint } from "../core/hints.js";
import { bundledFile, bundledGames } from "../hosts/node/home.js";

export const isWorldFile = (path: string): boolean => /\.(ya?ml|json)$/i.test(path);

const isGameFile = (path: string): boolean => isWorldFile(path) || /\.[cm]?[jt]s$/i.test(path);

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

const gamesIn = (folder: string): string[] =>
  isFolder(folder) ? readdirSync(folder).filter((each) => /\.([jt]s|ya?ml|json)$/i.test(each)) : [];

/** The name of the file that stands for a folder. */
export const mainGameIn = (folder: string): string | undefined =>
  gamesIn(folder).find((each) => /^(game|index|world)\.([jt]s|ya?ml)$/.test(each));

const FIRST_BUNDLED = ["dungeon", "lighthouse", "space", "tetromino"];

/** Whether a name means a bundled game. A folder here wins over one that was added after a release could have played it. */
export const meansBundled = (name: string): boolean =>
  bundledGames().includes(name) && (FIRST_BUNDLED.includes(name) || !mainGameIn(name));

/** Whether a word on the command line is a game, and no other kind of file. */
export const namesGame = (name: string): boolean =>
  statSync(name, { throwIfNoEntry: false })?.isFile()
    ? isGameFile(name)
    : meansBundled(name) || mainGameIn(name) !== undefined;

/** The file that a command's `<game>` means. */
export function findGame(name: string): string {
  const bundled = bundledGames();
  if (meansBundled(name)) return bundledFile(name);
  const stats = statSync(name, { throwIfNoEntry: false });
  if (stats?.isFile()) {
    if (!isGameFile(name)) fail(`${name} is not a game. A game is a .ts, .js, .yaml or .json file.`);
    return realpathSync(name);
  }
  if (stats) {
    const main = mainGameIn(name);
    return main
      ? realpathSync(resolve(name, main))
      : fail(
          `${name === "." ? "This folder" : name} has no game.ts or world.yaml in it. Name a game's file, or one of: ${bundled.join(", ")}.`,
        );
  }
  const beside = closest(basename(name), gamesIn(dirname(name)));
  const advice =
    beside && !closest(name, bundled)
      ? ` Did you mean "${name.slice(0, -basename(name).length)}${beside}"?`
      : hint(name, bundled);
  return fail(
    extname(name)
      ? `There is no file called "${name}".${beside || closest(name, bundled) ? advice : ""}`
      : `"${name}" is not a bundled game or a file.${advice}`,
  );
}
