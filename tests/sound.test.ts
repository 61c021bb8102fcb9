// Listens to what a built page really sends to its speakers.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { CHROMIUM, choose, open } from "./helpers/browser.js";
import { cli, folderWith } from "./helpers/cli.js";

const GAME = `import { defineGame, sound } from "tickwright";
const hum = (hz) => sound({ wave: "sine", hz, durationMs: 30_000, sustain: 1 });
const assets = { low: hum(300), high: hum(900), effect: hum(2700) };
const controls = { left: ["KeyL"], middle: ["KeyM"], near: ["KeyN"], slow: ["KeyS"], quick: ["KeyQ"], cut: ["KeyC"] };
const game = defineGame({ name: "hum", screen: { width: 200, height: 100 }, controls, assets, setup() {} });
game.music(() => assets.low);
game.onPress("left", (game) => assets.effect.play(game, { at: { x: -100, y: 0 } }));
game.onPress("near", (game) => assets.effect.play(game, { pan: 0.001 }));
game.onPress("middle", (game) => assets.effect.play(game));
for (const [name, fadeMs] of [["slow", 100_000], ["quick", 200], ["cut", 0]]) {
  game.onPress(name, ({ scenes }) => scenes.push(name));
  game.scene(name).music(() => assets.high, { fadeMs }).onPress(name, ({ scenes }) => scenes.push("pause"));
}
game.scene("pause");
export default game;`;

/** Gives the page `levels(hz)`: how loud that pitch is in each ear, in decibels. */
function listen() {
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target, ...rest) {
    if (!(target instanceof AudioDestinationNode)) return connect.call(this, target, ...rest);
    const { context } = this;
    const stereo = new GainNode(context, { channelCount: 2, channelCountMode: "explicit" });
    const splitter = this.connect(stereo).connect(context.createChannelSplitter(2));
    const ears = [0, 1].map((ear) => splitter.connect(new AnalyserNode(context, { smoothingTimeConstant: 0 }), ear));
    window.levels = (hz) =>
      ears.map((ear) => {
        const bins = new Float32Array(ear.frequencyBinCount);
        ear.getFloatFrequencyData(bins);
        return Math.max(-200, bins[Math.round((hz * ear.fftSize) / context.sampleRate)]);
      });
    return connect.call(this, target);
  };
}

const PITCHES = { low: 300, high: 900, effect: 2700 };
const levels = (page, name) => page.evaluate((hz) => window.levels?.(hz) ?? [-200, -200], PITCHES[name]);
const hears = (page, ...names) =>
  expect
    .poll(async () => {
      const all = await Promise.all(Object.keys(PITCHES).map((name) => levels(page, name)));
      return Object.keys(PITCHES).filter((_, i) => Math.max(...all[i]) > -70);
    })
    .toEqual(names);

describe.skipIf(!CHROMIUM)("sound in Chromium", () => {
  let url = "";
  beforeAll(() => {
    const cwd = folderWith({ "game.js": GAME });
    expect(cli("build game.js --out page.html", { cwd }).status).toBe(0);
    url = pathToFileURL(join(cwd, "page.html")).href;
  });
  async function playing(key) {
    const page = await open(url, { before: [listen] });
    await page.mouse.click(400, 300);
    await hears(page, "low");
    await page.keyboard.press(key);
    return page;
  }

  test("a sound on the left is in the left ear only", async () => {
    const page = await playing("KeyL");
    await expect.poll(async () => (await levels(page, "effect")).map((level) => level > -70)).toEqual([true, false]);
  });

  test("a sound near the middle is as loud as one with no pan", async () => {
    const [plain, panned] = [await playing("KeyM"), await playing("KeyN")];
    const gap = async () => {
      const both = [...(await levels(plain, "effect")), ...(await levels(panned, "effect"))];
      return Math.min(...both) > -70 && Math.max(...both) - Math.min(...both) < 0.5;
    };
    await expect.poll(gap).toBe(true);
  });

  test("music and effects have a volume each, which is remembered", async () => {
    const page = await playing("KeyM");
    await hears(page, "low", "effect");
    await choose(page);
    await page.getByLabel("Effects").fill("0");
    await hears(page, "low");
    await page.getByLabel("Effects").fill("0.5");
    await page.getByLabel("Music").fill("0");
    await hears(page, "effect");
    await page.reload();
    await choose(page, "New game");
    await choose(page);
    const values = ["Volume", "Music", "Effects"].map((label) => page.getByLabel(label).inputValue());
    expect(await Promise.all(values)).toEqual(["0.7", "0", "0.5"]);
  });

  test("in a fade both tunes sound, and a scene with no music fades as the one before did", async () => {
    const page = await playing("KeyS");
    await hears(page, "low", "high");
    expect((await levels(page, "low"))[0]).toBeGreaterThan((await levels(page, "high"))[0]);
    await page.keyboard.press("KeyS");
    await page.evaluate(async () => {
      for (let i = 0; i < 20; i++) await new Promise(requestAnimationFrame);
    });
    await hears(page, "low", "high");
  });

  test.each(["KeyQ", "KeyC"])("after a fade or a cut only the new tune sounds, and then none: %s", async (key) => {
    const page = await playing(key);
    await hears(page, "high");
    await page.keyboard.press(key);
    await hears(page);
  });
});
