import { type Files, isCode, pathFrom } from "./project.js";

/** The relative path by which one file names another. */
function pathTo(asker: string, path: string): string {
  const [from, to] = [asker.split("/").slice(0, -1), path.split("/")];
  while (from.length > 0 && from[0] === to[0]) [from, to].map((parts) => parts.shift());
  return ("../".repeat(from.length) || "./") + to.join("/");
}

const asImported = (path: string): string => path.replace(/ts$/, "js");

/** The same files with one moved, and with the code's imports and `new URL`s still leading where they did. */
export function withRenamed(files: Files, old: string, path: string): Files {
  const moved = (each: string): string => (each === old ? path : each);
  const follow = (asker: string, text: string): string =>
    text.replace(/(\b(?:from|import|URL)\s*\(?\s*)(["'])(\.\.?\/[^"'\n]+)\2/g, (whole, before, quote, relative) => {
      const named = pathFrom(asker, relative.replaceAll("%20", " "));
      const target = [named, named.replace(/js$/, "ts"), `${named}.ts`, `${named}.js`].find((each) => each in files);
      if (!target || (target !== old && asker !== old)) return whole;
      const now = pathTo(moved(asker), moved(target));
      return `${before}${quote}${before.startsWith("URL") ? now : asImported(now)}${quote}`;
    });
  return Object.fromEntries(
    Object.entries(files).map(([each, content]) => [
      moved(each),
      isCode(each) ? follow(each, content as string) : content,
    ]),
  );
}
