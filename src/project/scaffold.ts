// What stands around a game in a project of npm's, whether `new` makes it or the playground does.

/** What a project needs to know of the engine's own package.json. */
export interface Manifest {
  version: string;
  devDependencies?: Record<string, string>;
}

/** A name that npm and any disk will take. */
export function plainName(name: string): string {
  const letters = name.normalize("NFD").toLowerCase().replace(/\p{M}/gu, "");
  return letters.replace(/[^a-z0-9]+/g, "-").replace(/^-|-$/g, "") || "my-game";
}

export const enginePath = ({ version }: Manifest): string => `vendor/tickwright-${version}.tgz`;

/** A template's file, with its blanks filled in. */
export function filledIn(text: string, name: string, game: string, isAdventure: boolean): string {
  const suffix = Array.from(crypto.getRandomValues(new Uint8Array(5)), (byte) => byte.toString(16).padStart(2, "0"));
  const blanks: Record<string, string> = {
    "my-game": name,
    GAME_ID: `${name}-${suffix.join("")}`,
    GAME_FILE: game,
    CHECK: isAdventure ? "explore" : "fuzz",
  };
  return text.replace(/my-game|GAME_ID|GAME_FILE|CHECK/g, (blank) => blanks[blank]);
}

/** Packing drops or renames some files that start with a dot, so templates spell it with an underscore. */
export const pathInProject = (path: string): string => path.replace(/^_/, ".");

export function packageJson(name: string, game: string, isAdventure: boolean, engine: Manifest): string {
  const { devDependencies } = engine;
  const file = /^[\w./-]+$/.test(game) ? game : `"${game}"`;
  const scripts = {
    start: `tickwright play ${file}`,
    dev: `tickwright dev ${file}`,
    test: "vitest run",
    typecheck: "tsc",
    solve: `tickwright solve ${file}`,
    fuzz: `tickwright fuzz ${file}`,
    ...(isAdventure && { explore: `tickwright explore ${file}` }),
    build: `tickwright build ${file} --out dist/index.html`,
  };
  const tools = {
    // For tests that read and write files.
    "@types/node": devDependencies?.["@types/node"] ?? "20",
    typescript: devDependencies?.typescript ?? "6.0",
    vitest: devDependencies?.vitest ?? "4",
  };
  const dependencies = { tickwright: `file:${enginePath(engine)}` };
  const project = { name, private: true, type: "module", scripts, dependencies, devDependencies: tools };
  return `${JSON.stringify(project, null, 2)}\n`;
}

/** The text of a test that plays the replay called `name`, which is beside it. `game` is an expression for `loadGame`. */
export const replayTest = (name: string, game: string, runner: string): string => `import { test } from "${runner}";
import { assertReplay, loadGame } from "tickwright/testing";

test("${name} plays as it was recorded", async () => {
  const game = await loadGame(${game});
  assertReplay(game, ${urlFor(`./${name}.replay.json`)});
});
`;

/** An expression for the address of a file, from the one that it is written in. */
export const urlFor = (path: string): string =>
  `new URL(${JSON.stringify(encodeURI(path).replaceAll("#", "%23"))}, import.meta.url)`;
