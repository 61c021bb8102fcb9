// Real browsers and terminals, which play each other through a real relay.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { assertReplay, loadGame } from "tickwright/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { startRelay } from "../../src/relay/start.js";
import { CHROMIUM, open } from "../helpers/browser.js";
import { cli, folderWith, ROOT, serve } from "../helpers/cli.js";
import { FIREFOX, servePages } from "../helpers/firefox.js";
import { remoteFirefox } from "../helpers/remote-firefox.js";
import { pty, terminal } from "../helpers/terminal.js";

const DUEL = join(ROOT, "examples/duel");
const TUG = join(ROOT, "tests/fixtures/tug");
const SLOWLY = { timeout: 60_000, interval: 100 };

/** A relay behind a port that holds everything back, each way. */
async function distantRelay(delayMs) {
  const relay = await startRelay();
  const sockets = new Set();
  const server = createServer((near) => {
    const far = connect(new URL(relay.url).port, "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from.setNoDelay());
      from.on("data", (data) => setTimeout(() => to.write(data), delayMs)).on("error", () => {});
      from.on("close", () => setTimeout(() => to.destroy(), delayMs));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const cut = () => [...sockets].map((socket) => socket.destroy());
  onTestFinished(() => server.close() && cut() && relay.close());
  return { url: `ws://127.0.0.1:${server.address().port}/`, cut };
}

/** Builds a game for a relay, and serves its page from somewhere else. */
async function published(game, relay, ...flags) {
  const cwd = folderWith();
  expect(cli(["build", game, "--relay", relay.url, ...flags], { cwd })).toMatchObject({ status: 0 });
  const { url, close } = await servePages({ "/": readFileSync(join(cwd, "index.html"), "utf8") });
  onTestFinished(close);
  return url;
}

// These work in either browser.
const textOf = (page) =>
  page.evaluate(() => [...document.querySelectorAll("h2,p")].map((each) => each.textContent).join("\n"));
const sees = (page, wanted) => expect.poll(() => textOf(page), SLOWLY).toMatch(wanted);
const isPlaying = (page) => page.evaluate(() => !document.querySelector("[role=dialog],.tw-banner>*"));
const plays = (page) => expect.poll(() => isPlaying(page), SLOWLY).toBe(true);

async function click(page, ...labels) {
  const press = (label) => {
    const button = [...document.querySelectorAll("button")].find((each) =>
      (each.textContent || each.title).startsWith(label),
    );
    button?.click();
    return Boolean(button);
  };
  for (const label of labels) await expect.poll(() => page.evaluate(press, label), SLOWLY).toBe(true);
}

async function replayIn(page) {
  await page.evaluate(() => void (HTMLAnchorElement.prototype.click = () => {}));
  await click(page, "Menu", "Download replay", "No file?");
  const text = await page.evaluate(() => document.querySelector("textarea").value);
  await click(page, "Back", "Back", JSON.parse(text).outcome === "playing" ? "Continue" : "Close");
  return text;
}

/** The button takes no notice of a press that comes straight after the end. */
const rematch = (page) =>
  expect
    .poll(
      () =>
        page.evaluate(
          () => document.querySelector(".tw-banner button")?.click() ?? !document.querySelector(".tw-banner button"),
        ),
      SLOWLY,
    )
    .toBe(true);

async function hostAt(url) {
  const page = await open(url);
  await click(page, "Host a game");
  await sees(page, /Room \w{4}-\w{4}/);
  return page;
}

describe.skipIf(!CHROMIUM || !FIREFOX)("Chromium and Firefox", () => {
  test.each([
    ["a tug of war", TUG, []],
    ["a duel with rigid bodies", DUEL, ["--option", "winningScore=1"]],
  ])(
    "play %s to its end with 100 ms between them, and then a rematch",
    { timeout: 240_000 },
    async (_, file, flags) => {
      const game = await loadGame(file);
      const chromium = await hostAt(await published(file, await distantRelay(50), ...flags));
      const firefox = await remoteFirefox(chromium.url());
      onTestFinished(firefox.close);
      const pages = [chromium, firefox];
      const seeds = new Set();
      for (const [first, second] of [pages, pages.toReversed()]) {
        for (const page of pages) await plays(page);
        // In the duel they meet in the middle, and then the first skates off the edge.
        const toward = (page) => (page === chromium ? "ArrowRight" : "ArrowLeft");
        for (const page of pages) await page.keyboard.down(toward(page));
        await new Promise((resolve) => setTimeout(resolve, 1200));
        for (const page of pages) await page.keyboard.up(toward(page));
        await first.keyboard.down(toward(second));
        for (const page of pages) await sees(page, "Good game!");
        await first.keyboard.up(toward(second));

        const replays = [await replayIn(chromium), await replayIn(firefox)];
        const { events, outcome, seed } = JSON.parse(replays[0]);
        expect(replays[1]).toBe(replays[0]);
        expect([outcome, new Set(events.map(([, type]) => type === "player")).size]).toEqual(["won", 2]);
        assertReplay(game, replays[0]);
        seeds.add(seed);
        await rematch(first);
        await sees(second, "would like a rematch");
        await rematch(second);
      }
      expect(seeds.size).toBe(2);
    },
  );
});

describe.skipIf(!CHROMIUM)("a page", () => {
  const hide = (page, hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      // A hidden tab gets no frames.
      window.realFrames ??= window.requestAnimationFrame.bind(window);
      window.requestAnimationFrame = value ? (next) => (window.nextFrame = next) : window.realFrames;
      if (!value) window.requestAnimationFrame(window.nextFrame);
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);

  test("comes back to its seat after being hidden, reloaded and cut off, and a key that was held then is let go", async () => {
    const relay = await distantRelay(20);
    const url = await published(TUG, relay);
    const ada = await hostAt(url);
    const bo = await open(url);
    await click(bo, "Your name");
    await bo.keyboard.type("<img src=x> Bo");
    await click(bo, "Done", "Join a game");
    await bo.keyboard.type(/Room (\S+)/.exec(await textOf(ada))[1].toLowerCase());
    await bo.keyboard.press("Enter");
    await sees(bo, "You are <img src=x> Bo.");
    const replay = async () => JSON.parse(await replayIn(ada));
    const bos = async () =>
      (await replay()).events.flatMap(([, by, , type]) => (by === "player" ? type : [])).join(" ");

    await bo.keyboard.down("ArrowLeft");
    await hide(bo, true);
    const { ticks } = await replay();
    await expect.poll(async () => (await replay()).ticks, SLOWLY).toBeGreaterThan(ticks + 100);
    expect(await bos()).toBe("press release");
    await hide(bo, false);
    await bo.reload();
    await sees(ada, "<img src=x> Bo is back.");
    await expect.poll(bos, SLOWLY).toBe("press release leave join");
    relay.cut();
    await expect.poll(bos, SLOWLY).toBe("press release leave join leave join");
    await bo.keyboard.down("ArrowRight");
    for (const page of [ada, bo]) await sees(page, "Good game!");
    expect([await replayIn(bo), await ada.locator("img").count()]).toEqual([await replayIn(ada), 0]);
  });

  test("is told of a wrong code, another build and a relay that is not there, and can play by itself", async () => {
    const relay = await distantRelay(0);
    const url = await published(TUG, relay);
    const { search } = new URL((await hostAt(url)).url());
    await sees(await open(`${url}?room=CCCCCCCC`), "There is no room with that code");
    const edited = folderWith({ "game.ts": readFileSync(join(TUG, "game.ts"), "utf8").replace("= 60", "= 61") });
    await sees(await open((await published(edited, relay)) + search), "a different build of the game");
    const gone = await startRelay();
    await gone.close();
    const alone = await open(await published(TUG, gone));
    await click(alone, "Host a game");
    await sees(alone, "The relay cannot be reached");
    await click(alone, "Back", "Play on this machine");
    await plays(alone);
    await click(alone, "Menu", "Play online");
    await click(alone, "Host a game");
  });
});

describe.skipIf(!pty)("a terminal", () => {
  test.skipIf(!CHROMIUM)("plays a browser, and then a rematch, and both have the same replay", async () => {
    const url = await serve(`host ${TUG}`);
    const cwd = folderWith();
    const tty = terminal(`play ${TUG} --join ${url} --name Ada --record last.json`, { cwd });
    await tty.sees("Waiting for 1 more player");
    const page = await open(url);
    let replay = "";
    for (let match = 0; match < 2; match++) {
      await plays(page);
      await tty.sees("You are Ada.");
      tty.type("\x1b[C");
      await expect.poll(() => replayIn(page), SLOWLY).toContain('"press","right"');
      await page.keyboard.down("ArrowRight");
      await sees(page, "Good game!");
      await page.keyboard.up("ArrowRight");
      replay = await replayIn(page);
      if (match > 0) break;
      await rematch(page);
      await tty.sees("Player 2 would like a rematch.");
      tty.type("\r");
    }
    await tty.sees("Good game!");
    tty.type("\x03");
    await tty.ends(0);
    expect(readFileSync(join(cwd, "last.json"), "utf8")).toBe(replay);
    await sees(page, "Ada has left.");
  });

  test("says why it cannot get in, and leaves", async () => {
    const url = await serve(`host ${TUG}`);
    for (const [command, words] of [
      [`${DUEL} --join ${url}`, "a different build"],
      [`${TUG} --join ${url.replace(/=\w+/, "=CCCCCCCC")}`, "There is no room with that code"],
      [`${TUG} --join CCCC-CCCC`, "--join needs the link"],
      [`tetromino --join ${url}`, "is for one player"],
    ]) {
      const tty = terminal(`play ${command}`, { cols: 200 });
      await tty.ends(2);
      expect(tty.text()).toContain(words);
    }
  });
});
