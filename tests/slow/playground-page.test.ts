import { copyFileSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { examples } from "../../scripts/playground/examples.js";
import { CHROMIUM, open } from "../helpers/browser.js";
import { folderWith, ROOT, serve } from "../helpers/cli.js";
import { chromiumAt, download, drop, linkTo, visitor, WALKER } from "../helpers/playground.js";

let url = "";
beforeAll(async () => {
  url = await serve("playground");
});

async function running(address = linkTo({ "game.ts": WALKER })) {
  const page = await chromiumAt(url + address);
  const me = visitor(page);
  await me.inFrame().toMatch(/Tick \d/);
  return { page, me, frame: page.frameLocator("iframe") };
}

/** A host that only hands out files, under a path, with no compression. `sent` is how many bytes it has. */
async function plainHost() {
  const types = { html: "text/html", js: "text/javascript", css: "text/css" };
  const host = { sent: 0, url: "", close: () => server.close().closeAllConnections() };
  const server = createServer((request, response) => {
    const path = request.url.replace("/class/7b/", "") || "index.html";
    const bytes = readFileSync(join(ROOT, "dist/playground", path));
    host.sent += bytes.length;
    response.setHeader("content-type", types[path.split(".").pop()] ?? "application/octet-stream").end(bytes);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(host.close);
  return Object.assign(host, { url: `http://127.0.0.1:${server.address().port}/class/7b/` });
}

describe.skipIf(!CHROMIUM)("the playground", () => {
  test.each(["", "#lesson=shooter"])("runs a first game within 1 MB, from a plain host: %s", async (address) => {
    const host = await plainHost();
    // With its timers stopped, the page never gets round to what comes later.
    const page = await open(host.url + address, { before: [() => window === top && (window.setTimeout = () => 0)] });
    await page
      .frameLocator("iframe")
      .getByText(/^Tick [1-9]/)
      .waitFor();
    expect(host.sent).toBeLessThan(1_000_000);
  });

  test("works offline after one visit, with physics, searches and downloads", async () => {
    const host = await plainHost();
    const page = await chromiumAt(host.url);
    const me = visitor(page);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    host.close();
    await page.goto("about:blank");
    await page.goto(`${host.url}index.html#example=catapult`);
    await me.inFrame().toMatch(/Tick [1-9]/);
    await me.pressInFrame("Find bugs");
    await me.inFrame().toMatch(/[1-9]\d* ticks/);
    expect(Object.keys(unzipSync(readFileSync(await download(page, "A project")))).join()).toContain(
      "vendor/tickwright",
    );
  });

  test("opens every example, game and template", { timeout: 600_000 }, async () => {
    const { page, me } = await running();
    for (const { kind, name, project } of await examples()) {
      await page.goto(`${url}#${kind === "template" ? kind : "example"}=${name}`);
      await expect.poll(() => page.getByLabel("Project's name").inputValue()).toBe(project.name);
      // A game that has a screen has hit boxes, and must have played some ticks.
      await me.inFrame().toMatch(/Tick [1-9]\d.*scene: |^(?!.*Hit boxes).*Tick 0.*scene: /s);
      const wrong = await page.evaluateInFrame(
        () => document.querySelector(".tw-error:not([hidden]), .tw-crash")?.textContent,
      );
      expect([name, wrong]).toEqual([name, undefined]);
    }
  });

  test("explores a world, and puts its dead end on the timeline", async () => {
    const world = `title: Cellar\nstart: a\nrooms: { a: { description: Bare. } }\nitems: { cheese: { in: a } }\nrules:
  - { command: eat cheese, if: { carrying: cheese }, move: { cheese: nowhere }, say: Gone for good. }
  - { command: win, if: { carrying: cheese }, end: won }\n`;
    const { me } = await running(linkTo({ "world.yaml": world }));
    await me.pressInFrame("Explore");
    await me.inFrame().toMatch(/Gone for good.*Tick 2 of 2.*cannot be taken back is "eat cheese"/s);
    await me.endWith("wrong: 1");
    await me.inPage(".problem").toContain("world.yaml, line 8");
  });

  test("is worked by keys alone: editing, playing, and getting out of both", async () => {
    const { page, me } = await running();
    const focused = () => page.evaluate(() => document.activeElement.closest("section")?.ariaLabel);
    await page.keyboard.press("Control+.");
    expect(await focused()).toBe("Code");
    await page.keyboard.press("Control+End");
    await page.keyboard.type("game.onUpdate((g) => { g.state.mark = g.tick < 2 ? 9 : g.state.mark; });");
    await page.keyboard.press("Control+Enter");
    await me.inFrame().toContain("mark: 9");
    await expect.poll(() => page.evaluateInFrame(() => document.hasFocus())).toBe(true);
    await page.keyboard.down("ArrowLeft");
    await me.inFrame().toMatch(/x: [1-4]?\d?\d\s/);
    await page.keyboard.up("ArrowLeft");
    await page.keyboard.press("Control+,");
    await expect.poll(focused).toBe("Code");
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    expect(await page.evaluate(() => document.activeElement.className)).not.toContain("cm-content");
  });

  test("lets a game hear a pad and make a sound", async () => {
    const beep = `import { sound } from "tickwright"; game.onPress("left", (g) => sound({ hz: 440, durationMs: 50 }).play(g));`;
    const { page, me, frame } = await running(linkTo({ "game.ts": WALKER + beep }));
    await frame.locator(".tw-stage").click();
    await page.evaluateInFrame(() => {
      // This throws in a frame that may not have pads.
      navigator.getGamepads();
      navigator.getGamepads = () => [{ index: 0, id: "pad", mapping: "standard", buttons: [], axes: [-1, 0] }];
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (...values) {
        window.heardIn = this.context;
        start.apply(this, values);
      };
    });
    await me.inFrame().toMatch(/x: [1-4]?\d?\d\s/);
    await expect.poll(() => page.evaluateInFrame(() => window.heardIn?.state)).toBe("running");
  });

  test("lets an honest long loop finish when asked, and Stop ends one that is not", async () => {
    const long = "const until = Date.now() + 8000; while (Date.now() < until);";
    const { page, me } = await running();
    await page.getByLabel("Run as I type").uncheck();
    await me.endWith(`${long} game.onUpdate((g) => { g.state.mark = 1; });`);
    await me.press("Run");
    await me.press("It does end: let it run");
    await me.inFrame().toContain("mark: 1");
    await me.press("Stop");
    await expect.poll(() => page.frames().length).toBe(1);
    await me.inPage(".play").toContain("Stopped.");
  });

  test("goes on when the game hangs where no guard can stop it, and runs the mend", async () => {
    const { page, me } = await running();
    await me.endWith('/(a+)+$/.test("a".repeat(60) + "b");');
    await me.inPage(".play").toContain("The game has stopped answering");
    await me.endWith('console.log("mended");');
    await me.inPage(".console").toContain("mended");
    expect(await page.locator(".stuck").isVisible()).toBe(false);
  });

  test("waits before running a project that froze the page", async () => {
    const { page, me } = await running();
    await me.endWith("// mine");
    await me.inPage(".saving").toBe("Saved");
    // A frozen page does nothing more, and is closed some time later.
    await page.evaluate(() => {
      const { now } = Date;
      Date.now = () => now() - 60_000;
      Storage.prototype.removeItem = () => {};
    });
    await me.endWith('console.log("started");');
    await me.inPage(".console").toContain("started");
    await page.reload();
    await me.inPage(".play").toContain("The page froze");
    await expect.poll(() => page.frames().length).toBe(1);
    await me.press("Run");
    await me.inFrame().toContain("mark: 0");
  });

  test("takes dropped files and new ones, goes back to an earlier version, and keeps two tabs alike", async () => {
    const { page, me } = await running();
    const star = readFileSync(join(ROOT, "examples/pictures/star.png"));
    await drop(page, { "my star.png": star, "mark.ts": Buffer.from("\ufeffexport const mark = 5;\r\n", "utf16le") });
    await me.inPage(".preview").toContain('myStar: image(new URL("./my%20star.png", import.meta.url)),');
    await me.press("game.ts");
    await me.endWith('import { mark } from "./mark.js"; game.onUpdate((g) => { g.state.mark = mark; });');
    await me.inFrame().toContain("mark: 5");

    const other = await page.context().newPage();
    await other.goto(page.url());
    await other.getByRole("tab", { name: "mark.ts" }).waitFor();
    await page.bringToFront();
    await me.press("Files");
    await page.getByRole("button", { name: "Delete mark.ts" }).click();
    await page.getByLabel("Name of a new file").fill("a:b.ts");
    await page.keyboard.press("Enter");
    await me.inPage("dialog").toContain("A file's name cannot have");
    await page.keyboard.press("Escape");
    await me.inFrame().toContain('game.ts:10: The project has no file "mark.js"');
    await other.getByRole("tab", { name: "mark.ts" }).waitFor({ state: "detached" });

    await me.press("History");
    await page.getByRole("button", { name: /before deleting mark\.ts/ }).click();
    await me.inFrame().toMatch(/^(?!.*no file).*mark: 5/s);
    await other.getByRole("tab", { name: "mark.ts" }).waitFor();

    page.on("dialog", (question) => question.accept());
    await me.press("Projects");
    await page.getByRole("button", { name: "Delete Walker" }).click();
    await visitor(other).inPage(".notice").toContain("has been deleted");
    await visitor(other).endWith("// kept after all");
    await visitor(other).inPage(".saving").toBe("Saved");
    await other.reload();
    await visitor(other)
      .inPage(".tabs")
      .toMatch(/mark\.ts\s*my star\.png/);
  });

  test("finds the picture of a map that was dropped without its folders", async () => {
    const [map, tiles] = ["level.tmx", "tiles.png"].map((name) =>
      readFileSync(join(ROOT, "examples/platformer", name)),
    );
    const { page, me } = await running("#example=platformer");
    const askFor = (path) => drop(page, { "level.tmx": `${map}`.replace('"tiles.png"', `"${path}"`) });
    await askFor("../art/ground.png");
    await me
      .inFrame()
      .toContain('Cannot load ground.png, which level.tmx asks for: the project has no file "art/ground.png"');
    await drop(page, { "ground.png": tiles });
    await me.inFrame().toMatch(/^(?!.*Cannot load).*Tick \d/s);
  });

  test("says when a project is too large for a link, when a link is damaged, and when storage is blocked", async () => {
    const { page, me } = await running();
    await drop(page, { "noise.wav": Buffer.concat([0, 1].map(() => crypto.getRandomValues(new Uint8Array(60_000)))) });
    await me.inPage(".preview").toContain("120 kB");
    await me.press("Share");
    await me.inPage("dialog").toMatch(/too large for a link.*noise\.wav, 120 kB/s);
    await me.press("Close");
    await page.goto(url + linkTo({ "game.ts": WALKER }).slice(0, -40));
    await me.inPage(".notice").toContain("cut short or damaged");
    await me.inPage(".tabs").toContain("noise.wav");

    const block = () => {
      for (const name of ["indexedDB", "localStorage"])
        Object.defineProperty(window, name, { get: () => JSON.parse("blocked") });
    };
    const blocked = await open(url, { before: [block] });
    await blocked
      .frameLocator("iframe")
      .getByText(/^Tick [1-9]/)
      .waitFor();
    await visitor(blocked).endWith("// mine");
    await visitor(blocked)
      .inPage("header")
      .toMatch(/Not saved.*not keeping your work/s);
  });

  test.each(["platformer", "catapult", "cloak-of-darkness"])(
    "gives %s as a page that plays from disk, and as a zip that opens again",
    async (name) => {
      const { page, me } = await running(`#example=${name}`);
      const file = join(folderWith(), "game.html");
      copyFileSync(await download(page, "One HTML file"), file);
      const alone = await open(pathToFileURL(file).href);
      await alone.locator("canvas, [role=log] p").first().waitFor();
      expect(await alone.locator(".tw-crash").count()).toBe(0);

      const tabs = await page.getByRole("tab").allTextContents();
      const zip = readFileSync(await download(page, "A project"));
      await drop(page, { "handed in.zip": zip });
      await expect.poll(() => page.getByLabel("Project's name").inputValue()).toBe("handed in");
      await me.inFrame().toMatch(/Tick \d.*scene: /s);
      expect((await page.getByRole("tab").allTextContents()).sort()).toEqual([...tabs, "README.md"].sort());
      await drop(page, { "handed in.zip": zip });
      await expect.poll(() => page.getByLabel("Project's name").inputValue()).toBe("handed in (2)");
      await page.goBack();
      await expect.poll(() => page.getByLabel("Project's name").inputValue()).toBe("handed in");
    },
  );

  test.each([
    [1366, 650],
    [390, 750],
  ])("fits %ix%i, and passes the accessibility check with each dialog open", async (width, height) => {
    const { page, me } = await running();
    await page.setViewportSize({ width, height });
    const axe = readFileSync(createRequire(import.meta.url).resolve("axe-core"), "utf8");
    const check = async (frame, options) => {
      await frame.evaluate(axe);
      const { violations } = await frame.evaluate((options) => axe.run({ iframes: false, ...options }), options);
      expect(violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`)).toEqual([]);
    };
    await check(page.frames()[1], { rules: { "page-has-heading-one": { enabled: false } } });
    await page.keyboard.press("Control+.");
    await me.endWith("console.log(1); oops;");
    await me.inPage(".problem").toContain("oops is not defined");
    await check(page);
    expect(await page.evaluate(() => [document.body.scrollWidth, document.body.scrollHeight])).toEqual([width, height]);
    for (const name of ["Projects", "History", "Share", "Download", "Help", "Files"]) {
      await me.press(name);
      await page.locator("dialog .body > *").first().waitFor();
      await check(page);
      await me.press("Close");
    }
  });
});
