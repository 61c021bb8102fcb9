// Two players side by side on the author's page, in Chromium. The match itself is tested beside the model.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CHROMIUM, frames, open, takeFrames } from "../helpers/browser.js";
import { folderWith, serve } from "../helpers/cli.js";

const GAME = `import { defineGame } from "tickwright";
const game = defineGame({ name: "pair", screen: { width: 160, height: 90 }, players: { min: 2, max: 4 }, profile: { adds: 0 },
  controls: { add: ["ArrowUp"], win: ["KeyX"] }, seats: [{ add: ["KeyW"] }, {}],
  setup: ({ players }) => ({ n: players.map(() => 0) }) });
game.onPress("add", ({ state }, { index, profile }) => { state.n[index] += 1; profile.adds++; });
game.onPress("win", ({ end }) => end("won"));
game.onDraw(({ state }, screen) => { (globalThis.drawn ??= {})[screen.viewer ?? "here"] = state.n.join(); });
export default game;`;

async function develop(code = GAME, flags = "") {
  const cwd = folderWith({ "game.ts": code });
  const file = join(cwd, "game.ts");
  const page = await open(await serve(`dev .${flags}`, cwd), { before: [takeFrames] });
  const sees = (words) => expect.poll(() => page.innerText("body")).toMatch(words);
  const click = (name) => page.getByRole("button", { name, exact: true }).first().click();
  /** Presses some keys, lets them arrive, and gives what each viewer was last shown. */
  const play = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    await frames(page, 70);
    return page.evaluate(() => globalThis.drawn);
  };
  const goOnline = () => click("Online").then(() => sees(/Player 2.*Tick 0 · guessing/s));
  const edit = (from, to) => writeFileSync(file, readFileSync(file, "utf8").replace(from, to));
  await sees("Tick ");
  return { page, sees, click, play, goOnline, edit };
}

describe.skipIf(!CHROMIUM)("dev, online", () => {
  test("two sides are played from one keyboard, and the author's run and store are as they were", async () => {
    const { page, sees, click, play, goOnline } = await develop();
    expect(await play("KeyW", "KeyW", "KeyW")).toEqual({ here: "3,0" });
    await sees("Tick 69 of 69");
    await goOnline();
    const stored = () => page.evaluate(() => JSON.stringify(localStorage));
    const before = await stored();
    await page.getByLabel("Lag").click();
    // The panel's commands come in order, so the game has the new lag once it has answered a later one.
    await click("Pause").then(() => click("Play"));
    await sees("Pause");
    expect(await play("KeyW", "ArrowUp")).toMatchObject({ 0: "1,1", 1: "1,1" });
    await sees(/(guessing [89] ticks · 1 rollback\b.*){2}Lag\s+150 ms/s);

    const boxes = () => Promise.all([1, 2].map((n) => page.getByRole("region", { name: `Player ${n}` }).boundingBox()));
    await page.setViewportSize({ width: 1366, height: 768 });
    const [left, right] = await boxes();
    expect([right.y, right.x >= left.x + left.width]).toEqual([left.y, true]);
    await page.setViewportSize({ width: 400, height: 800 });
    const [upper, lower] = await boxes();
    expect([lower.x, lower.y >= upper.y + upper.height]).toEqual([upper.x, true]);

    await click("Drop");
    expect(await play("ArrowUp")).toMatchObject({ 0: "1,1", 1: "1,2" });
    await click("Rejoin");
    await frames(page, 200);
    expect(await play("KeyX")).toMatchObject({ 0: "1,2", 1: "1,2" });
    await play();
    expect(await play("Enter")).toMatchObject({ 0: "0,0", 1: "0,0" });
    expect(await stored()).toBe(before);

    await click("One machine");
    await sees("Tick 69 of 69");
    expect((await play("KeyW")).here).toBe("4,0");
  });

  test("the very next key after a click on a slider, or on its label, is the game's", async () => {
    const { page, play, goOnline } = await develop();
    await goOnline();
    // A busy browser takes keys before it runs timers.
    await page.evaluate(() => void (window.setTimeout = () => 0));
    await page.getByLabel("Lag").click();
    expect(await play("ArrowUp")).toMatchObject({ 0: "0,1", 1: "0,1" });
    await page.locator("label", { hasText: "Jitter" }).click({ position: { x: 5, y: 10 } });
    expect(await play("ArrowUp")).toMatchObject({ 0: "0,2", 1: "0,2" });
    expect(await Promise.all(["Lag", "Jitter"].map((name) => page.getByLabel(name).inputValue()))).toEqual([
      "150",
      "0",
    ]);
  });

  test("with no seats the side that is clicked has the keys, and the match goes on the timeline", async () => {
    const { page, sees, click, play, goOnline } = await develop(GAME.replace(/seats: .*/, ""), " --players 3");
    expect(await play()).toEqual({ here: "0,0,0" });
    await goOnline();
    await play("ArrowUp");
    await page.locator("canvas").nth(1).click();
    await sees(/Click for the keys.*Has the keys.*1 more is in the match/s);
    expect(await play("ArrowUp", "ArrowUp")).toMatchObject({ 0: "1,2,0", 1: "1,2,0" });
    await click("Put the match on the timeline");
    await sees(/This is the match.*Undo: back to tick 69, before the match/s);
    expect((await play()).here).toBe("1,2,0");
  });

  test("an edit begins a match with the same lag, which shows a crash's line and a mismatch's path", async () => {
    const { page, sees, play, goOnline, edit } = await develop();
    await goOnline();
    await page.getByLabel("Lag").fill("200");
    for (const [from, to, words] of [
      ["+= 1", "+= state.no.such", /(The game stopped: .*?\nat game\.ts:5.*){2}/s],
      ["state.no.such", "Math.random()", /Player 1 says: .* on tick 61.* state\.n\[0\] is 0\./],
    ]) {
      await play();
      await sees(/Tick [1-9]/);
      edit(from, to);
      await sees(/Tick 0 · .*Lag\s+200 ms/s);
      await play("KeyW");
      await play();
      await sees(words);
    }
    edit(/players: \{.*?\},|seats: .*/g, "");
    await sees(/^(?!.*Online).*Save as a test/s);
  });
});
