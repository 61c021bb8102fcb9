// A project as a zip file that npm can install, and a folder or a zip file as a project's files.
import { unzipSync, zipSync } from "fflate";
import { fail } from "../core/errors.js";
import { decodeText } from "../state/text.js";
import { bytesOf, type Files, isText, isWorld, PROJECT_LIMITS, type Project, TOO_LARGE } from "./project.js";
import { enginePath, filledIn, type Manifest, packageJson, plainName, urlFor } from "./scaffold.js";

/** What goes around a project: the engine, and the files that every template has. */
export interface Kit {
  manifest: Manifest;
  common: Record<string, string>;
  engine: Uint8Array;
}

const firstTest = (main: string): string => `import { fuzz, loadGame, simulate } from "tickwright/testing";
import { expect, test } from "vitest";

const game = await loadGame(${urlFor(`./${main}`)});

test("it starts, and its save opens", () => {
  const run = simulate(game, { seed: 1 });
  expect(simulate(game, { save: run.save() }).hash()).toBe(run.hash());
});

// Take out ".skip", and the engine plays the game by itself each time that you test.
test.skip("nothing breaks", { timeout: 120_000 }, () => {
  expect(fuzz(game, { ticks: 100_000 }).findings).toEqual([]);
});
`;

export function zipOf({ name, main, files }: Project, { manifest, common, engine }: Kit): Uint8Array {
  const folder = plainName(name);
  const around = Object.entries(common).map(([path, text]) => [path, filledIn(text, folder, main, isWorld(main))]);
  const all: Files = {
    ...Object.fromEntries(around),
    "start.test.js": firstTest(main),
    ...files,
    "package.json": packageJson(folder, main, isWorld(main), manifest),
    [enginePath(manifest)]: engine,
  };
  return zipSync(Object.fromEntries(Object.entries(all).map(([path, each]) => [`${folder}/${path}`, bytesOf(each)])));
}

/** What npm, git or an operating system put in a folder. */
export const isClutter = (path: string): boolean =>
  /(^|\/)(\.|(node_modules|vendor|dist|findings|__MACOSX)(\/|$)|(package(-lock)?\.json|tsconfig\.json|Thumbs\.db|desktop\.ini|start\.test\.js)$)/.test(
    path,
  );

/** A file's content as a project holds it, however it was saved. */
export const contentOf = (path: string, bytes: Uint8Array): Files[string] =>
  isText(path) ? decodeText(bytes).replace(/\r\n?/g, "\n") : bytes;

/** The same files, without the folders that they are all in. */
export function unwrapped(files: Files): Files {
  const [first = "", ...rest] = Object.keys(files);
  const folder = first.slice(0, first.indexOf("/") + 1);
  if (!folder || !rest.every((path) => path.startsWith(folder))) return files;
  return unwrapped(Object.fromEntries(Object.entries(files).map(([path, each]) => [path.slice(folder.length), each])));
}

export function filesInZip(name: string, bytes: Uint8Array): Files {
  const slashed = (path: string): string => path.replaceAll("\\", "/");
  let size = 0;
  let found: Record<string, Uint8Array>;
  try {
    found = unzipSync(bytes, {
      filter: ({ name, originalSize }) =>
        !/[\\/]$/.test(name) && !isClutter(slashed(name)) && (size += originalSize) <= PROJECT_LIMITS.bytes,
    });
  } catch {
    return fail(`${name} is damaged, or is not a zip file.`);
  }
  if (size > PROJECT_LIMITS.bytes) fail(TOO_LARGE);
  return Object.fromEntries(Object.entries(found).map(([path, each]) => [slashed(path), contentOf(path, each)]));
}
