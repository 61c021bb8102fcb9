// Where each file and folder of the repository is on the site.
import { existsSync, readFileSync, statSync } from "node:fs";
import { posix } from "node:path";

export const isPicture = (file) => /\.(png|gif|svg|jpe?g|webp)$/.test(file);

/** The path of the page that shows a file or a folder. */
export function pathOf(site, file) {
  if (file === "README.md") return "guides/overview.html";
  if (/^docs\/[^/]+\.md$/.test(file)) return `guides/${posix.basename(file, ".md")}.html`;
  if (/^lessons\/[^/]+\/lesson\.md$/.test(file)) return `${posix.dirname(file)}.html`;
  const game = site.games.find(({ folder }) => folder === file);
  if (game) return `arcade/${game.name}.html`;
  return sourcePathOf(site, file);
}

/** The same, for a file as it is written. A picture is copied at once, and `addSources` makes the page of any other. */
export function sourcePathOf(site, file) {
  // GitHub Pages leaves out names that start with a dot.
  const path = `source/${file.replace(/(^|\/)\./g, "$1dot-")}`;
  if (isPicture(file)) {
    site.write(path, readFileSync(file));
    return path;
  }
  site.sources.add(file);
  return statSync(file).isDirectory() ? `${path}/index.html` : `${path}.html`;
}

/** What an address in a Markdown file becomes. */
export function addressFrom(site, asker, address) {
  if (/^(#|[a-z]+:)/.test(address)) return address;
  const [relative, anchor] = decodeURI(address).split("#");
  const file = posix.join(posix.dirname(asker), relative).replace(/\/$/, "");
  if (!existsSync(file)) throw new Error(`${asker} links to ${address}, and there is no ${file}.`);
  return `/${encodeURI(pathOf(site, file))}${anchor ? `#${anchor}` : ""}`;
}
