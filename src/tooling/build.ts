import { readFileSync } from "node:fs";
import type { Plugin } from "esbuild";
import { minify } from "terser";
import type { Options } from "../core/options.js";
import { builtFile } from "./home.js";
import type { Source } from "./load.js";
import { bundleForWeb, pageFor } from "./web.js";

/** Fields and methods of the engine that are in no save, no replay and no browser's API, and so may be renamed. */
const PRIVATE_NAMES = `
  definition stage stages sceneChanges observer checksInvariants checkInvariants outputs handlers painters invariants
  chooseMusic collisions repeats owner running readsPointer nameOf constants classes byName scoring checkSave config
  ruleCount profileOf findContacts removeDead contacts indexed groups paths adopt within playing originX originY upright
  smoothsWhenShrinking toX toY afterTick beforeTick afterDraw director recorder bindings session profile
  carryOn remember rebind keepForLater releaseAll actionsOf isDown overlay notice addButton checkEnding
  refresh listen guard paused crash engine life tell rules bornMs effect`
  .trim()
  .split(/\s+/);

/** A call that tells an author how they have misused the engine. */
const ADVICE = /\bfail\(\s*(`[^`]*`|"[^"\n]*"|'[^'\n]*')\s*\)/g;

/** Leaves out of the engine what this game, now that it is finished, can do without. */
function slim({ game, code }: Source): Plugin {
  // The game has just been loaded, so it has passed these checks already.
  const standIns = new Map([["core/checks.js", "export const checkConfig = () => {};"]]);
  if (!/\.(sound|tune|audio)\b/.test(code)) standIns.set("hosts/browser/sound.js", "export const soundFor = () => {};");
  if (!/circle/.test(code)) standIns.set("core/sweep-round.js", "export const sweepRound = () => -1;");
  if (!game.kinds.assets.some((asset) => asset.load))
    standIns.set("hosts/browser/loading.js", "export const loadFiles = () => {};");
  // Only an adventure makes suggestions to its player.
  if (!game.guide) standIns.set("core/hints.js", 'export const hint = () => "", closest = () => {};');
  const byPath = new Map([...standIns].map(([file, contents]) => [builtFile(file), { contents }]));
  const load = (path: string): { contents: string } | undefined => {
    if (byPath.has(path) || !path.startsWith(builtFile("core"))) return byPath.get(path);
    // It still throws, on the same tick, and the player's replay gives the author the whole message.
    return {
      contents: readFileSync(path, "utf8").replace(
        ADVICE,
        'fail("It misused its engine. A replay will show its author how.")',
      ),
    };
  };
  return {
    name: "slim",
    setup: (build) => build.onLoad({ filter: /\.js$/ }, ({ path }) => load(path)),
  };
}

/** A game as one page that needs nothing else. */
export async function buildPage(source: Source, options?: Options): Promise<string> {
  // A name that the game has too must stay, or its saves would differ. Worlds keep data under some of them.
  const words = new Set(source.code.match(/\w+/g));
  const names = source.game.guide ? [] : PRIVATE_NAMES.filter((name) => !words.has(name));
  const mangleProps = names.length > 0 ? new RegExp(`^(${names.join("|")})$`) : undefined;
  const esbuild = { minify: true, sourcemap: false, charset: "utf8" as const, mangleProps, plugins: [slim(source)] };
  const { code } = await bundleForWeb(source, { starter: "hosts/browser/built.js", options: { options }, esbuild });
  // A second pass by another tool takes off a few percent more.
  const smaller = await minify(code, { ecma: 2020, compress: { passes: 2 } });
  return pageFor(source.game.title, { code: smaller.code ?? code });
}
