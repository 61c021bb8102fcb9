// The player's page in real browsers. What depends only on the order of things is tested beside the model.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { CHROMIUM, choose, frames, open, takeFrames } from "../helpers/browser.js";
import { cli, folderWith, ROOT, serve } from "../helpers/cli.js";
import { FIREFOX, inFirefox, servePages } from "../helpers/firefox.js";
import { releasedFile } from "../helpers/released.js";

const folder = folderWith();
const files = {};
function built(game) {
  const out = join(folder, `${Object.keys(files).length}.html`);
  if (!files[game]) expect(cli(["build", game.includes("/") ? join(ROOT, game) : game, "--out", out]).status).toBe(0);
  return (files[game] ??= out);
}
const play = (game, options) => open(pathToFileURL(built(game)).href, options);
const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });
const type = async (page, ...lines) => {
  for (const line of lines)
    await page
      .getByLabel("Command")
      .fill(line)
      .then(() => page.keyboard.press("Enter"));
};

/** What is wrong with where things are in a page. */
function faultsOfLayout() {
  const boxOf = (each) => each.getBoundingClientRect();
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => boxOf(each).width > 0);
  const targets = shown(".tw-opener,.tw-touch button,.tw-stick,.tw-prompt>*");
  const all = [...shown("canvas,.tw-log,.tw-map,.tw-chips"), ...targets];
  const name = (each) => each.ariaLabel ?? each.className ?? each.tagName;
  const meet = (a, b) =>
    a.left + 0.5 < b.right && b.left + 0.5 < a.right && a.top + 0.5 < b.bottom && b.top + 0.5 < a.bottom;
  const log = document.querySelector(".tw-log");
  return [
    ...all.flatMap((a, i) =>
      all
        .slice(i + 1)
        .filter((b) => meet(boxOf(a), boxOf(b)))
        .map((b) => `${name(a)} meets ${name(b)}`),
    ),
    ...all
      .filter(
        (each) => boxOf(each).right > innerWidth + 0.5 || boxOf(each).bottom > innerHeight + 0.5 || boxOf(each).top < 0,
      )
      .map((each) => `${name(each)} is outside`),
    ...[...targets, ...shown(".tw-chips button")]
      .filter((each) => Math.min(boxOf(each).width, boxOf(each).height) < 44)
      .map((each) => `${name(each)} is small`),
    ...targets
      .filter(
        (each) =>
          each.matches("button") && (each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight),
      )
      .map((each) => `${name(each)} spills`),
    ...(log && (log.clientHeight < 60 || log.scrollHeight - log.scrollTop - log.clientHeight > 2)
      ? ["the newest text is out of view"]
      : []),
    ...(targets.length < 3 ? ["the controls are missing"] : []),
  ];
}

describe.skipIf(!CHROMIUM)("each bundled game", () => {
  const GAMES = ["space", "tetromino", "dungeon", "lighthouse", "snow", "ember", "vigil", "versus"];

  test.each(GAMES)("%s is clear of its controls however a phone is turned", async (game) => {
    const page = await play(game, phone(390, 664));
    const isText = (await page.locator("canvas").count()) === 0;
    if (isText) await type(page, "n", "s", "help", "look", "take all");
    const sizes = [
      [390, 664],
      [667, 375],
      [740, 360],
      [1024, 768],
      [320, 480],
      [568, 320],
      ...(isText ? [[844, 200]] : []),
    ];
    for (const [width, height] of sizes) {
      await page.setViewportSize({ width, height });
      await page.waitForFunction((wanted) => innerWidth === wanted, width);
      await expect.poll(() => page.evaluate(faultsOfLayout), { message: `${width}x${height}` }).toEqual([]);
    }
  });

  test.each(GAMES)(
    "%s passes the accessibility check, with each page of its menu open and with it shut",
    async (game) => {
      const page = await play(game, { ...phone(390, 664), bypassCSP: true });
      await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });
      const controls = (await page.locator("canvas").count()) > 0 ? [["Back", "Back", "Controls"]] : [];
      for (const labels of [undefined, [], ["Save", "Slot 1", "Save"], ["Back", "Load", "Import"], ...controls]) {
        if (labels) await choose(page, ...labels);
        const { violations } = await page.evaluate(() =>
          axe.run({ rules: { "page-has-heading-one": { enabled: false } } }),
        );
        expect(violations.map(({ id, nodes }) => `${labels}: ${id} ${nodes[0].html}`)).toEqual([]);
      }
    },
  );
});

describe.skipIf(!CHROMIUM)("in Chromium", () => {
  test("the menu works by keys alone, keeps the focus, and a double click chooses once", async () => {
    const page = await play("space");
    const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
    for (const [key, wanted] of [
      ["Escape", /^Continue/],
      ["Shift+Tab", /^Full screen/],
      ["Tab", /^Continue/],
      ["ArrowDown", /^Save/],
      ["Space", /^Slot 1 Empty/],
      ["Enter", /^Save/],
      ["Escape", /^Space/],
    ]) {
      await page.keyboard.press(key);
      expect(await focused()).toMatch(wanted);
    }
    await page.getByRole("button", { name: "Menu" }).dblclick();
    await page.getByRole("button", { name: "Save" }).dblclick();
    const picture = page.getByRole("dialog", { name: "Save" }).locator("img");
    expect(await picture.evaluate((image) => image.decode().then(() => image.naturalWidth))).toBeGreaterThan(100);
  });

  test("a notice moves nothing, and goes", async () => {
    const page = await play("tetromino", phone(390, 664));
    const places = () =>
      page.evaluate(() =>
        [...document.querySelectorAll("canvas,.tw-touch button")].map((each) => each.getBoundingClientRect().toJSON()),
      );
    await page.waitForFunction(() => document.querySelector("canvas").style.width);
    const before = await places();
    await choose(page, "Save", "Slot 1", "Continue");
    expect([await page.textContent("[role=status]"), await places()]).toEqual(["Saved.", before]);
    await expect.poll(() => page.textContent("[role=status]")).toBe("");
  });

  test("an adventure's transcript comes back, a double click takes one thing, and a half-typed line is kept", async () => {
    const cwd = folderWith({
      "w.yaml": "start: a\nrooms: { a: {} }\nitems: { bun: { in: a }, nut: { in: a }, fig: { in: a } }",
    });
    cli("build w.yaml", { cwd });
    const page = await open(pathToFileURL(join(cwd, "index.html")).href);
    await page.getByRole("button", { name: "bun" }).dblclick();
    const said = await page.textContent("[role=log]");
    expect(said.match(/You take/g)).toHaveLength(1);
    await page.reload();
    await page.keyboard.type("look\n");
    expect(await page.textContent("[role=log]")).toBe(said);
    await page.keyboard.type("take n");
    const lines = [];
    for (const key of ["ArrowUp", "ArrowDown"])
      lines.push(await page.keyboard.press(key).then(() => page.inputValue("input")));
    expect(lines).toEqual(["take bun", "take n"]);
  });

  test("on a phone, a long text is read from its start, and a button leads on to the rest", async () => {
    const page = await play("snow", phone(375, 600));
    const more = page.getByRole("button", { name: "More" });
    const gaps = () =>
      page.getByRole("log").evaluate((log) => [log.scrollTop, log.scrollHeight - log.clientHeight - log.scrollTop]);
    await more.waitFor();
    expect((await gaps())[0]).toBeLessThan(10);
    await more.tap();
    await more.waitFor({ state: "hidden" });
    expect((await gaps())[1]).toBeLessThan(10);
    await type(page, "wait");
    await page.getByRole("group", { name: "Map" }).waitFor();
  });

  test("a save is exported and imported as a file, however it has been saved since", async () => {
    const page = await play("dungeon");
    await type(page, "south");
    const [download] = await Promise.all([page.waitForEvent("download"), choose(page, "Save", "Export")]);
    const text = readFileSync(await download.path(), "utf8");
    const other = await play("dungeon");
    await choose(other, "Load", "Import");
    for (const buffer of [Buffer.from("hello"), Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le")]) {
      const [chooser] = await Promise.all([
        other.waitForEvent("filechooser"),
        other.getByRole("button", { name: "Choose" }).click(),
      ]);
      await chooser.setFiles({ name: "a.json", mimeType: "application/json", buffer });
      await expect
        .poll(() => other.innerText("body"))
        .toMatch(buffer.length < 9 ? /Cannot load: This save is damaged/ : /^(?!.*Cannot).*Restored.*armoury/s);
    }
  });

  test.each(["allow-scripts allow-same-origin", "allow-scripts"])(
    "in another site's frame with only %s, Enter works, and a save can be had as text",
    async (sandbox) => {
      const game = await servePages({ "/": readFileSync(built("dungeon")) });
      const site = await servePages({
        "/": `<iframe sandbox="${sandbox}" src="${game.url}" width="800" height="600"></iframe>`,
      });
      const page = await open(site.url);
      const frame = page.frameLocator("iframe");
      await frame.getByLabel("Command").fill("south");
      await page.keyboard.press("Enter");
      await choose(frame, "Save", "Export", "No file");
      const text = await frame.getByLabel("Its text").inputValue();
      await choose(frame, "Back", "Back", "Back", "New game");
      await choose(frame, "Load", "Import");
      await frame.getByLabel("paste").fill(text);
      expect(await frame.getByRole("log").textContent()).toMatch(/Restored.*armoury/s);
      for (const each of [game, site]) each.close();
    },
  );

  test("play --web --record keeps each run, through a new game and a reload", async () => {
    const cwd = folderWith();
    const page = await open(await serve("play dungeon --web --record run.json", cwd));
    const ticks = () =>
      readdirSync(cwd)
        .filter((name) => name.endsWith(".json"))
        .sort()
        .map((name) => JSON.parse(readFileSync(join(cwd, name))).ticks);
    await type(page, "look", "look", "look");
    await choose(page, "New game");
    await type(page, "look", "look");
    await expect.poll(ticks).toEqual([3, 2]);
    await page.reload();
    await choose(page, "New game");
    await type(page, "look");
    await expect.poll(ticks).toEqual([3, 2, 1]);
  });

  test("what the release stored is all found", async () => {
    const stored = ["profile", "save", "resume"].map((name) => [
      `tickwright/menus/${name}`,
      releasedFile(`recorded/data/tickwright/menus/${name}.json`),
    ]);
    const page = await play("tests/fixtures/v1/programs/menus", { before: [takeFrames] });
    await page.evaluate((entries) => Object.assign(localStorage, Object.fromEntries(entries)), stored);
    await page.reload();
    const tickAfter = async (...labels) => {
      await choose(page, ...labels);
      await frames(page, 1);
      return page.evaluate(() => JSON.parse(localStorage["tickwright/menus/resume"]).about.ticks);
    };
    expect([await tickAfter("Continue"), await tickAfter("Load", "Slot 1")]).toEqual([
      800,
      JSON.parse(stored[1][1]).heap[0].fields.tick,
    ]);
    await choose(page, "Best scores");
    expect(await page.getByRole("dialog").textContent()).toMatch(/hard: 82 Then 54.*easy: 63 Then 46/);
    await choose(page, "Back", "Controls");
    expect(await page.getByRole("dialog").textContent()).toContain("ok Z, Pad Start");
  });
});

/** Runs in a page, and plays the game at /game in frames, which stand for tabs. It posts what it saw. */
async function inTabs() {
  const openTab = async () => {
    const frame = document.body.appendChild(Object.assign(document.createElement("iframe"), { src: "/game" }));
    await new Promise((loaded) => (frame.onload = loaded));
    const find = (selector) => frame.contentDocument.querySelector(selector);
    const items = () => [...frame.contentDocument.querySelectorAll("[role=dialog] button")];
    const tab = {
      asks: () => items().map(({ textContent }) => textContent.replace(/ ·.*/, "")),
      last: () =>
        find("[role=log]")
          .lastChild.textContent.split("\n")
          .find((line) => line.includes("You are")),
      type(line) {
        find("input").value = line;
        find("input").dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
        return new Promise((done) => setTimeout(done, 20));
      },
      choose(...labels) {
        if (items().length === 0) find("[aria-label=Menu]").click();
        for (const label of labels)
          items()
            .find(({ textContent }) => textContent.startsWith(label))
            .click();
        return tab;
      },
      close: () => frame.remove(),
    };
    return tab;
  };
  const seen = [];
  try {
    const [old, newer] = [await openTab(), await openTab()];
    await old.type("south");
    old.choose("Save", "Slot 1", "Continue");
    await newer.type("south. east");
    newer.close();
    old.close();
    const idle = await openTab();
    await idle.type("look");
    idle.close();
    const next = await openTab();
    seen.push(next.asks(), next.choose("Continue").last(), next.choose("Load", "Slot 1").last());
    next.close();
    const last = await openTab();
    seen.push(last.choose("Continue").last(), last.choose("Load", "Earlier", "A game").last());
  } catch (error) {
    seen.push(`${error}`);
  }
  fetch("/", { method: "POST", body: JSON.stringify(seen) });
}

test.skipIf(!CHROMIUM || !FIREFOX)(
  "two tabs, reloads and a load leave the newest play to continue, in Chromium and in Firefox",
  async () => {
    const pages = { "/": `<body><script>(${inTabs})()</script>`, "/game": readFileSync(built("dungeon")) };
    const { url, posted, close } = await servePages(pages);
    await open(url);
    const [lab, armoury] = ["laboratory", "armoury"].map((room) => `You are in the ${room}`);
    for (const seen of [await posted.finally(close), await inFirefox(pages)])
      expect(seen).toEqual([["Continue laboratory", "New game"], lab, armoury, armoury, lab]);
  },
);
