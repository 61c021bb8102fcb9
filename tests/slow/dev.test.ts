// The author's page in Chromium. What becomes of each kind of edit is tested beside the model.
import { execSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CHROMIUM, frames, open, takeFrames } from "../helpers/browser.js";
import { folderWith, ROOT, serve } from "../helpers/cli.js";

const GAME = `import { defineGame, GameObject } from "tickwright";
class Crate extends GameObject { weight = 9; }
const game = defineGame({ name: "count", screen: { width: 160, height: 90 }, controls: { add: ["Space"] }, kinds: { Crate },
  setup: (world) => ({ n: 0, lives: 3, crate: world.add(new Crate(72, 37)), list: new Array(150).fill(7) }) });
game.onPress("add", ({ state, emit }) => { state.n += 1; emit("added", state.n); });
game.invariant("n stays small", ({ state }) => state.n < 1000);
export default game;`;

async function develop(files = { "game.ts": GAME }, options = {}) {
  const cwd = folderWith(files);
  const page = await open(await serve("dev .", cwd), options);
  const sees = (words) => expect.poll(() => page.innerText("body")).toMatch(words);
  const edit = (from, to, file = "game.ts") =>
    writeFileSync(join(cwd, file), readFileSync(join(cwd, file), "utf8").replace(from, to));
  const click = (name) =>
    page
      .getByRole("button", { name, exact: typeof name === "string" })
      .first()
      .click();
  await sees("Tick ");
  return { cwd, page, sees, edit, click };
}

describe.skipIf(!CHROMIUM)("dev", () => {
  test("an edit is in the running game or is named, and an error covers nothing and loses nothing", async () => {
    const { page, sees, edit, click } = await develop();
    await page.keyboard.press("Space");
    await sees(/n: 1\n.*added 1/s);
    await page.locator("canvas").click();
    edit("weight = 9", "weight = 4");
    await sees(/Reloaded, and carried on.*CLICKED.*weight: 4/s);

    edit("n += 1", "n += += 10");
    await sees(/game\.ts:5:\d+: Unexpected/);
    const [error, ...others] = await Promise.all(
      ["pre", "aside", "main"].map((each) => page.locator(each).boundingBox()),
    );
    expect(others.map(({ x, y }) => x >= error.x + error.width || y >= error.y + error.height)).toEqual([true, true]);
    const old = await page.locator("canvas").elementHandle();
    edit("+= +=", "+=");
    await sees(/^(?!.*Unexpected).*n: 1\n/s);
    // The error goes as the old version does, a moment before the new one can take a key.
    await page.waitForFunction((canvas) => ![null, canvas].includes(document.querySelector("canvas")), old);
    await page.keyboard.press("Space");
    await sees("n: 11");

    edit("lives: 3", "lives: 5");
    await sees(/needs a fresh start:\nsetup now makes state.lives 5.*lives: 3/s);
    await click(/^Start afresh/);
    await sees(/^(?!.*needs a fresh).*n: 20\nlives: 5/s);
    await page.getByLabel("Timeline").fill("0");
    await sees(/Play\n.*n: 0\n/s);

    await page.reload();
    await click(/^Undo: .* before the page was reloaded/);
    await sees(/^(?!.*New game).*n: 20\nlives: 5/s);
  });

  test("a reload in the middle of an edit, between two versions of the game, loses nothing", async () => {
    const holdHandover = () => {
      const { postMessage } = MessagePort.prototype;
      MessagePort.prototype.postMessage = function (message) {
        if (message.do === "begin" && message.handover) window.isHeld = true;
        else postMessage.call(this, message);
      };
    };
    const { page, sees, edit, click } = await develop(undefined, { before: [holdHandover] });
    await page.keyboard.press("Space");
    await sees("n: 1");
    edit("weight = 9", "weight = 4");
    await page.waitForFunction(() => window.isHeld);
    // An error that is thrown as the page really goes is seldom reported.
    await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pagehide")));
    await page.reload();
    await click(/^Undo: .* before the page was reloaded/);
    await sees(/^(?!.*New game).*n: 1\n/s);
  });

  test("a number changed in the tree breaks an invariant, and the test of that fails until it is mended", async () => {
    const { cwd, page, sees, edit, click } = await develop();
    await click("0");
    await page.keyboard.type("999\n");
    await sees("n: 999");
    await page.keyboard.press("Space");
    await sees(/Play\n.*✗ n stays small: broke on tick.*n: 1000/s);
    await click("Save as a test");
    await sees(/Wrote replays.count-\w+\.test\.mjs\nIt will fail until/);
    mkdirSync(join(cwd, "node_modules"));
    symlinkSync(ROOT, join(cwd, "node_modules/tickwright"), "junction");
    const test = join(
      "replays",
      readdirSync(join(cwd, "replays")).find((name) => name.endsWith(".mjs")),
    );
    const runTest = () => spawnSync(process.execPath, [test], { cwd }).status;
    expect(runTest()).toBe(1);
    edit("state.n += 1", "state.n = Math.min(999, state.n + 1)");
    expect(runTest()).toBe(0);
  });

  test("slow motion plays fewer ticks, a long list says what it leaves out, and the panel is accessible", async () => {
    const { page, sees, click } = await develop(undefined, { before: [takeFrames], bypassCSP: true });
    await page.getByLabel("Speed").selectOption("0.25");
    await page.getByText("list: Array(150)").click();
    await click("and 50 more");
    await sees("149: 7");
    await frames(page, 41);
    await sees("Tick 10 of 10");
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });
    const { violations } = await page.evaluate(() =>
      axe.run({ rules: { "page-has-heading-one": { enabled: false } } }),
    );
    expect(violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`)).toEqual([]);
  });

  test("an endless loop is stopped with its line, in a handler and at the top of the file, and the run goes on", async () => {
    const { page, sees, edit } = await develop();
    await page.keyboard.press("Space");
    await sees("n: 1");
    edit("state.n += 1;", "\nwhile (state.n > 0) {\nfor (const i of [1, 2]) state.n += i;\n}");
    await sees("Reloaded");
    await page.keyboard.press("Space");
    await sees(/This loop has run for 3 seconds.*\nat game\.ts:6:/);
    edit("while (state.n > 0) {", "{ } }); \nfor (;;); (() => { {");
    await sees(/game\.ts:7:\d+: .*This loop has run/);
    edit("{ } }); \nfor (;;); (() => { {", "{");
    await sees(/^(?!.*This loop).*n: 4\n/s);
  });

  test("so is a function that calls itself for ever, in a file with no loop", async () => {
    const { page, sees, edit } = await develop();
    await sees(/Tick [1-9]/);
    edit("state.n += 1;", "\nconst fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));\nstate.n += fib(99);");
    await sees("Reloaded");
    await page.keyboard.press("Space");
    await sees(/This function has run for 3 seconds.*\nat game\.ts:\d/);
  });

  test("the picture is of the tick shown, even if that tick threw", async () => {
    const drawn = `${GAME} game.onDraw(({ state }, screen) => screen.text(state.n, 0, 0)).on("added", ({ state }) => state.no.such);`;
    const { page, sees } = await develop({ "game.ts": drawn });
    const slider = page.getByLabel("Timeline");
    const picture = () => page.evaluate(() => document.querySelector("canvas").toDataURL());
    await sees(/Tick [1-9]/);
    await page.keyboard.press("Space");
    await sees(/The game stopped.*n: 1\n/s);
    await slider.fill("0");
    await sees("n: 0");
    const first = await picture();
    await slider.fill(await slider.getAttribute("max"));
    await expect.poll(picture).not.toBe(first);
  });

  test("a constructor whose loop needs real arguments holds nothing up", async () => {
    const counting = "weight = 9; constructor(x, y, level = NaN) { super(x, y); while (level-- !== 0) this.height++; }";
    const { sees, edit } = await develop({
      "game.ts": GAME.replace("weight = 9;", counting).replace("72, 37", "72, 37, 1"),
    });
    edit("weight = 9", "weight = 4");
    await sees("Reloaded, and carried on. The run took the new Crate.weight.");
  });

  test("a misspelt colour gets a hint, and edits in a folder are noticed after it has been away on another branch", async () => {
    const { cwd, sees, edit } = await develop({
      "art/inks/colors.ts": 'export const ink = "tomatoe";',
      "game.ts": `import { ink } from "./art/inks/colors.js"; ${GAME} game.onDraw((_, screen) => screen.rect(0, 0, 9, 9, ink));`,
    });
    await sees('"tomatoe" is not a colour. Did you mean "tomato"?');
    const git = (words) =>
      execSync(`git -c user.name=test -c user.email=test@example.invalid ${words}`, { cwd, stdio: "ignore" });
    for (const words of ["init -b art", "add .", "commit -m art", "switch -c plain", "rm -r art"]) git(words);
    await sees("Could not resolve");
    writeFileSync(join(cwd, "game.ts"), GAME);
    git("commit -am plain");
    await sees(/^(?!.*(colour|resolve)).*Reloaded/s);
    git("switch art");
    await sees('"tomatoe" is not a colour');
    for (const color of ["gren", "blu"]) {
      edit(/".*"/, `"${color}"`, "art/inks/colors.ts");
      await sees(`"${color}" is not a colour`);
    }
  });

  test("an adventure's verdict and map are kept current, and a dead end stands out", async () => {
    const { page, sees, edit } = await develop({ "world.yaml": readFileSync("templates/adventure/world.yaml") });
    const ground = (words) => page.getByText(words).evaluate((each) => getComputedStyle(each).backgroundColor);
    await sees("can never get stuck");
    const good = await ground("can never get stuck");
    await page.keyboard.type("south\n");
    edit(/$/, "  - { command: eat key, if: { carrying: key }, move: { key: nowhere } }\n", "world.yaml");
    await sees(/A PROBLEM.*taken back is "eat key"/s);
    expect(await ground("taken back")).not.toBe(good);
    expect([await page.textContent("[role=log]"), await page.getByAltText("Map of the world").count()]).toEqual([
      expect.stringContaining("cellar"),
      1,
    ]);
  });
});
