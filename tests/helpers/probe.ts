// A game that shows what reaches it, mounted in a page whose frames the test gives out.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { beforeAll } from "vitest";
import { frames, open, takeFrames } from "./browser.js";
import { folderWith, ROOT } from "./cli.js";

const GAME = `import { Cooldown, cos, defineGame, Movable, sin, sound, tune, shake } from "tickwright";
const assets = { pew: sound({ hz: 440, durationMs: 500, sustain: 1 }), theme: tune(120, { notes: "C4 E4", sustain: 1 }) };
const controls = { left: ["ArrowLeft"], right: ["ArrowRight"], up: ["KeyW"], fire: ["Space"], boom: ["KeyB"], win: ["KeyV"], quake: ["KeyQ"], first: ["PointerPrimary"], second: ["PointerSecondary"] };
const game = defineGame({ name: "probe", screen: { width: 320, height: 240 }, controls, assets, options: { music: false },
  setup: (world) => ({ hero: world.add(new Movable(0, 100)), gun: new Cooldown(250), shots: 0, ups: 0, clicks: [], score: 5 }) });
game.onUpdate((g) => { g.state.hero.vx = 24 * g.input.axis("left", "right"); if (g.input.held("fire") && g.state.gun.use(g)) g.state.shots++; });
game.onPress("fire", (g) => assets.pew.play(g)).onPress("up", ({ state }) => state.ups++).onPress("win", ({ end }) => end("won"));
game.onPress("boom", ({ state }) => state.no.such);
game.onPress("quake", (g) => shake(g, 30, 1000)).onClick(({ state }, point) => state.clicks.push(point));
game.music(({ options }) => (options.music ? assets.theme : undefined));
game.onDraw((_, screen) => screen.text("Sharp text", 7, 5, { size: 16 }));
export default game;`;

export async function bundle(contents, folder, format = "iife") {
  const alias = {
    tickwright: join(ROOT, "dist/src/index.js"),
    "tickwright/browser": join(ROOT, "dist/src/hosts/browser/index.js"),
    "tickwright/physics": join(ROOT, "dist/src/physics/index.js"),
    "tickwright/webgl": join(ROOT, "dist/src/webgl/index.js"),
    "tickwright/testing": join(ROOT, "dist/src/testing/portable.js"),
  };
  return (await build({ stdin: { contents, resolveDir: folder }, alias, format, bundle: true, write: false }))
    .outputFiles[0].text;
}

export const cwd = folderWith({ "game.ts": GAME });
let embedded = "";
beforeAll(async () => {
  const script = await bundle(
    'import game from "./game.ts"; import { mount } from "tickwright/browser"; window.mounted = mount(game, document.querySelector("div"), { options: { music: location.hash === "#music" } });',
    cwd,
  );
  const page = `<!doctype html><meta name="viewport" content="width=device-width"><body style="margin:0;height:4000px"><div style="height:90vh"></div><input id="field"><script src="page.js"></script>`;
  embedded = pathToFileURL(join(folderWith({ "index.html": page, "page.js": script }), "index.html")).href;
});

export const stateOf = (page) => page.evaluate(() => ({ ...mounted.game.state, tick: mounted.game.tick }));
export const pixels = (page) => page.evaluate(() => document.querySelector("canvas").toDataURL());
export async function start({ before = [], hash = "", ...options } = {}) {
  const page = await open(embedded + hash, { before: [takeFrames, ...before], ...options });
  await frames(page, 1);
  return page;
}
