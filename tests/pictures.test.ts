import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { Camera, defineGame, Tiles, tileMap } from "tickwright";
import { loadGame, screenshotOf, simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { cli, folderWith } from "./helpers/cli.js";

const walker = (tickRate = 60) => `import { burst, defineGame } from "tickwright";
const game = defineGame({ name: "walker", tickRate: ${tickRate}, screen: { width: 64, height: 32 }, controls: { go: ["Space"], boom: ["KeyB"] }, setup: () => ({ x: 0 }) });
game.onUpdate(({ state, input }) => (state.x += +input.held("go"))).onPress("go", (run) => burst(run, { x: 9, y: 9 })).onPress("boom", ({ state }) => state.no.such);
game.onDraw(({ state }, screen) => screen.rect(state.x, 20, 4, 4));
export default game;`;

async function setUp(code = walker()) {
  const cwd = folderWith({ "game.ts": code });
  const shoot = (flags) => ({
    ...cli(`screenshot ${flags} --out a.png`, { cwd }),
    png: () => readFileSync(join(cwd, "a.png")),
  });
  return {
    cwd,
    shoot,
    run: simulate(await loadGame(cwd)),
    write: (name, text) => writeFileSync(join(cwd, name), text),
  };
}

test("a frame of a save or of any tick of a replay is the one that the test saw", async () => {
  const { run, shoot, write } = await setUp();
  const at5 = await screenshotOf(run.press("go").step(5));
  const at40 = await screenshotOf(run.step(35));
  write("save.json", run.release("go").save());
  write("run.json", run.step(10).replay());
  expect(shoot("--replay run.json --ticks 5").png()).toEqual(at5);
  expect(shoot("game.ts --replay run.json --scale 2").png()).toEqual(await screenshotOf(run, { scale: 2 }));
  expect(shoot("--load save.json").png()).toEqual(at40);
  // The release that was waiting in the save is played too.
  expect(shoot("--load save.json --ticks 10").png()).toEqual(at40);
  expect(at5).not.toEqual(at40);
});

test("a replay that crashes is drawn just before that, and one that drifts is said to", async () => {
  const { run, shoot, write } = await setUp();
  write("good.json", run.press("go").step(40).replay());
  const before = await screenshotOf(run);
  expect(() => run.tap("boom").step()).toThrow(TypeError);
  write("crash.json", run.replay());
  expect(shoot("--replay crash.json").png()).toEqual(before);
  expect(shoot("--replay crash.json --ticks 41")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/stopped on tick 41\.\ngame\.ts:3:/),
  });
  write("game.ts", walker().replace("x: 0", "x: 1"));
  expect(shoot("--replay good.json")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("The replay drifts"),
  });
});

test("a bundled game's file needs no name for its game, and an adventure's save shows its room", async () => {
  const cwd = folderWith();
  const dungeon = await loadGame("games/dungeon");
  const run = simulate(dungeon);
  run.type("south");
  writeFileSync(join(cwd, "run.json"), run.replay());
  writeFileSync(join(cwd, "save.json"), run.save());
  const [replayed, loaded] = ["--replay run.json", "--load save.json"].map(
    (flag) => cli(`screenshot ${flag} --out a.png`, { cwd }) && readFileSync(join(cwd, "a.png")),
  );
  expect(replayed).toEqual(await screenshotOf(run));
  expect(loaded).toEqual(await screenshotOf(simulate(dungeon, { save: run.save() })));
  expect(loaded).not.toEqual(await screenshotOf(simulate(dungeon, { save: simulate(dungeon).save() })));
});

test("a wrong file, tick or mix of flags gets one line, and status 2", async () => {
  const { run, shoot, write } = await setUp();
  write("save.json", run.step(7).save());
  write("run.json", simulate(run.engine.definition, { save: run.save() }).step(2).replay());
  for (const [flags, words] of [
    ["--load run.json", "run.json: This is a replay, not a save."],
    ["--replay run.json --ticks 3", "--ticks 3 is outside run.json, which runs from tick 7 to tick 9."],
    ["space --load save.json", 'save.json: This save belongs to "walker", not to "space".'],
    ["--load save.json --seed 2", "Option '--load <file>' cannot be used with option '--seed <n>'"],
  ])
    expect(shoot(flags)).toMatchObject({ status: 2, stderr: `${words}\n` });
});

function delaysIn(file) {
  // Each frame has a graphic control extension, which holds its delay in hundredths of a second.
  const bytes = readFileSync(file);
  return [...bytes.toString("latin1").matchAll(/!ù./gs)].flatMap(({ index }) =>
    bytes[index + 2] === 4 && bytes[index + 7] === 0 ? bytes.readUInt16LE(index + 4) : [],
  );
}

test.each([30, 60, 45])("a GIF of 6 s at %i Hz lasts 6 s, before its last frame is held", async (tickRate) => {
  const { cwd, run, write } = await setUp(walker(tickRate));
  write("run.json", run.step(6 * tickRate).replay());
  cli("replay run.json --game game.ts --gif a.gif", { cwd });
  const delays = delaysIn(join(cwd, "a.gif"));
  expect([delays.slice(0, -1).reduce((sum, each) => sum + each), delays.at(-1)]).toEqual([600, 150]);
});

test("no seam shows between slopes and their neighbours, wherever the camera is", async () => {
  const color = "#fff";
  const level = tileMap("#/>#  ####", 16, {
    "#": { color },
    "/": { color, slope: [0.5, 1] },
    ">": { color, slope: [1, 0.5] },
  });
  const setup = (world) => {
    world.add(new Tiles(level));
    world.camera = new Camera({ x: 32.4, y: 20.3, zoom: 1.03 });
  };
  const run = simulate(defineGame({ name: "hill", screen: { width: 56, height: 16 }, assets: { level }, setup }));
  const context = createCanvas(56, 16).getContext("2d");
  context.drawImage(await loadImage(await screenshotOf(run)), 0, 0);
  expect(new Set(context.getImageData(0, 0, 56, 16).data)).toEqual(new Set([255]));
});

test("an ending is in a GIF for as long as it moves, and in a screenshot at any time after it", async () => {
  const ending = `game.onPress("go", ({ end }) => end("won")).onDraw((_, on) => on.rect(0, 0, Math.min(60, on.sinceEndMs / 10), 4));`;
  const { cwd, run, shoot, write } = await setUp(walker().replace("export default", `${ending}\nexport default`));
  write("run.json", run.tap("go").step().replay());
  const later = await screenshotOf(run, { sinceEndMs: 300 });
  expect(shoot("--replay run.json --since-end 300").png()).toEqual(later);
  expect(await screenshotOf(run)).not.toEqual(later);
  cli("replay run.json --game game.ts --gif a.gif", { cwd });
  expect(delaysIn(join(cwd, "a.gif"))).toEqual([2, ...Array(12).fill(5), 150]);
});
