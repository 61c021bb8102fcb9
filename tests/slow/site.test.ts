import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { extname, join } from "node:path";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { loadGame, screenshotOf, simulate } from "tickwright/testing";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { guideFiles } from "../../scripts/site/manual.js";
import { render } from "../../scripts/site/markdown.js";
import { snippetsOf } from "../../scripts/site/snippets.js";
import { projectInLink } from "../../src/project/pack.js";
import { CHROMIUM, open } from "../helpers/browser.js";
import { folderWith, ROOT } from "../helpers/cli.js";

const SUB_PATH = "/a/school/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const SIZES = { desktop: { width: 1366, height: 650 }, phone: { width: 360, height: 700 } };

const site = folderWith({ CNAME: "mine", "guides/notes.txt": "mine too" });
const isFile = (path) => statSync(path, { throwIfNoEntry: false })?.isFile();
const read = (path) => readFileSync(join(site, path), "utf8");
const pagesIn = (folder) => readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(".html"));

const server = createServer(({ url }, response) => {
  const path = decodeURIComponent(new URL(url, "http://localhost").pathname);
  const file = join(site, path.slice(SUB_PATH.length));
  if (!path.startsWith(SUB_PATH) || !isFile(file)) return response.writeHead(404).end();
  response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" });
  response.end(readFileSync(file));
});
let top = "";

beforeAll(async () => {
  execFileSync(process.execPath, [join(ROOT, "scripts/site.js"), site]);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  top = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
}, 600_000);
afterAll(() => server.close());

let strays = [];
afterEach(() => {
  const seen = strays;
  strays = [];
  expect(seen).toEqual([]);
});

/** Opens a page of the site. A request for anything that is not in the site fails the test. */
async function visit(path, options) {
  const page = await open("about:blank", options);
  const requests = [];
  page.context().on("request", (request) => {
    requests.push(request.url().replace(top, ""));
    if (!request.url().startsWith(top) && !/^(data|blob):/.test(request.url())) strays.push(request.url());
  });
  page.context().on("response", (response) => response.status() >= 400 && strays.push(response.url()));
  await page.goto(top + path);
  return Object.assign(page, { asked: requests });
}

/** Each address in a folder's pages that leads nowhere, leaves the folder, or would load something from another host. */
function deadLinksIn(folder) {
  const base = `http://site${SUB_PATH}`;
  const markupOf = (path) => readFileSync(join(folder, path), "utf8").replace(/(<script[^>]*>).*?<\/script>/gs, "$1");
  const isAlive = (page, tag, address) => {
    if (address.startsWith("data:") || (tag === "a" && address.startsWith("https://"))) return true;
    const { href, pathname, hash } = new URL(address, base + page);
    const path = decodeURIComponent(pathname.slice(SUB_PATH.length));
    if (address.startsWith("/") || !href.startsWith(base) || !isFile(join(folder, path))) return false;
    if (!hash) return true;
    if (path !== "playground/index.html") return markupOf(path).includes(` id="${decodeURIComponent(hash.slice(1))}"`);
    const [kind, value] = hash.slice(1).split("=");
    if (kind === "project") return Boolean(projectInLink(value));
    const homes = { lesson: ["lessons"], example: ["examples", "games"] }[kind] ?? [];
    return homes.some((home) => existsSync(join(ROOT, home, value)));
  };
  return pagesIn(folder).flatMap((page) =>
    [...markupOf(page).matchAll(/<(\w+)[^<>]*? (?:href|src|srcset|data-game)="([^"]*)"/g)]
      .filter(([, tag, address]) => !isAlive(page, tag, address))
      .map(([, , address]) => `${page}: ${address}`),
  );
}

test("no link, picture or anchor on any page is dead", () => {
  expect(pagesIn(site).length).toBeGreaterThan(300);
  expect(deadLinksIn(site)).toEqual([]);
});

test("a dead link would be noticed", () => {
  const dead = ["c.html", "b.html#no", "/b.html", "../b.html", "playground/index.html#lesson=none"];
  const links = [...dead, "b.html#yes", "https://example.com/"].map((address) => `<a href="${address}">a</a>`);
  const folder = folderWith({
    "a.html": `${links.join("")}<img alt="" src="https://example.com/a.png">`,
    "b.html": '<h1 id="yes">b</h1>',
    "playground/index.html": "",
  });
  expect(deadLinksIn(folder)).toEqual([...dead, "https://example.com/a.png"].map((address) => `a.html: ${address}`));
});

test("headings get the anchors that GitHub gives them", () => {
  const { sections } = render("# `build --relay`\n## A scene's answer\n## `$thing` and `$tag`\n## Año\n## Año");
  expect(sections.map(({ id }) => id)).toEqual(["build---relay", "a-scenes-answer", "thing-and-tag", "año", "año-1"]);
});

test("other files in the folder are left alone, and the released addresses are still there", () => {
  expect([read("CNAME"), read("guides/notes.txt")]).toEqual(["mine", "mine too"]);
  const names = ["games", "examples"].flatMap((folder) => readdirSync(join(ROOT, folder)));
  const released = [...names.map((name) => `${name}.html`), "api/functions/tickwright.defineGame.html"];
  expect(released.filter((path) => !isFile(join(site, path)))).toEqual([]);
});

test("each block of TypeScript in the guides is a game, or says what else it is for", () => {
  const idle = guideFiles().filter((page) => snippetsOf(page).some(({ label }) => label?.includes("does not run")));
  expect(idle).toEqual([]);
  expect(
    read("guides/testing.html")
      .match(/<div class="caption">.*?<\/div>/g)
      .slice(0, 2),
  ).toEqual([
    expect.stringContaining(">Run</button>"),
    '<div class="caption"><span>A test, for a runner such as Vitest</span></div>',
  ]);
});

async function isBlank(png) {
  const picture = await loadImage(png);
  const context = createCanvas(picture.width, picture.height).getContext("2d");
  context.drawImage(picture, 0, 0);
  const pixels = new Uint32Array(context.getImageData(0, 0, picture.width, picture.height).data.buffer);
  return pixels.every((pixel) => pixel === pixels[0]);
}

const withGames = guideFiles()
  .filter((page) => snippetsOf(page).some(({ project }) => project))
  .map((page) => (page === "README.md" ? "guides/overview.html" : page.replace(/^docs(.*)md$/, "guides$1html")));

test.each(["index.html", ...withGames])("each game that %s links to loads, shows something and plays", async (path) => {
  const links = [...read(path).matchAll(/index\.html#project=([^"]+)"/g)];
  expect(links).toHaveLength(read(path).split(" data-game=").length - 1);
  for (const [, text] of links) {
    const { name, main, files } = projectInLink(text);
    const game = await loadGame(join(folderWith(files), main));
    const run = simulate(game, { seed: 1 });
    if (!game.screen) {
      expect(run.type("look"), name).not.toBe("");
      continue;
    }
    expect(await isBlank(await screenshotOf(run.step(5))), name).toBe(false);
    for (const action of Object.keys(game.controls)) run.press(action).step(20).release(action).step();
    await screenshotOf(run.click(40, 24).step(60));
    expect(simulate(game, { save: run.save() }).hash(), name).toBe(run.hash());
  }
});

describe.skipIf(!CHROMIUM)("in a browser", () => {
  const KINDS = [
    ...["index", "guides/index", "guides/overview", "guides/motion", "guides/adventures", "lessons/index"],
    ...[
      "lessons/dungeon",
      "arcade/index",
      "arcade/tetromino",
      "source/games/ember/terrain.ts",
      "source/bench/games/index",
    ],
    ...["api/index", "api/modules/tickwright_physics", "api/classes/tickwright.Body", "api/functions/tickwright.tween"],
  ];

  async function violationsOn(page, options = {}) {
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });
    const { violations } = await page.evaluate((more) => axe.run({ iframes: false, ...more }), options);
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  }

  test.each(KINDS)("%s.html passes an accessibility check, and fits, on a desktop and a phone", async (name) => {
    for (const [size, viewport] of Object.entries(SIZES)) {
      const page = await visit(`${name}.html`, { viewport });
      expect(await violationsOn(page), size).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), size).toBe(viewport.width);
    }
  });

  test.each(["lighthouse", "tetromino"])("the page of %s itself passes an accessibility check", async (name) => {
    const page = await visit(`${name}.html`, { bypassCSP: true });
    const rules = { "page-has-heading-one": { enabled: name === "lighthouse" } };
    expect(await violationsOn(page, { rules })).toEqual([]);
  });

  test("search is loaded when it is asked for, and finds a guide, a lesson and an export by keys alone", async () => {
    const page = await visit("guides/sound.html");
    expect(page.asked).not.toContain("assets/search.js");
    const results = page.getByRole("dialog").getByRole("link");
    await page.keyboard.press("/");
    await page.keyboard.type("qqqq");
    await page.getByText('Nothing has "qqqq"').waitFor();
    await page.getByRole("searchbox").fill("findPath");
    await results.first().waitFor();
    expect(await violationsOn(page)).toEqual([]);
    await page.keyboard.press("Enter");
    await page.waitForURL(`${top}api/functions/tickwright.findPath.html`);
    expect(await page.locator("main").innerText()).toMatch(/Example\s+const cells = findPath\(/);

    await page.keyboard.press("Control+k");
    await page.keyboard.type(/^# (.*)/.exec(readFileSync(join(ROOT, "lessons/dungeon/lesson.md"), "utf8"))[1]);
    await results.and(page.locator('[href$="lessons/dungeon.html"]')).waitFor();
    await page.getByRole("searchbox").fill("split screen");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await page.waitForURL(`${top}guides/players.html#a-split-screen`);
  });

  test("Run loads a game only when it is clicked, in a sandbox that takes the keys, and Stop ends it", async () => {
    const page = await visit("guides/adventures.html");
    expect(page.asked.filter((path) => path.includes("/run/"))).toEqual([]);
    await page.getByRole("button", { name: "Run" }).nth(1).click();
    const game = page.frameLocator("iframe");
    await game.getByRole("textbox").and(game.locator(":focus")).waitFor();
    await page.keyboard.type("open tin\n");
    await game.getByText("The tin holds a coin.").waitFor();
    expect(await page.frames()[1].evaluate(() => origin)).toBe("null");
    await page.getByRole("button", { name: "Stop" }).click();
    expect(await page.locator("iframe").count()).toBe(0);
  });

  test.each(["index.html", ...withGames])(
    "every Run button in %s starts its game, which has the keys and is neither paused nor crashed",
    async (path) => {
      const page = await visit(path);
      for (const button of await page.locator("[data-game]").all()) {
        // Each on a fresh page and by a key: a click just after a scroll may miss, and leave the last game showing.
        await page.reload();
        await button.press("Enter");
        const game = page.frameLocator("iframe");
        await game.getByRole("button", { name: "Menu" }).waitFor();
        await game.locator(":focus").waitFor();
        expect(await game.locator(".tw-banner").allInnerTexts()).not.toContainEqual(expect.stringMatching(/\S/));
      }
    },
  );

  test("the arcade's page plays its game, and leads to the source and home", async () => {
    const page = await visit("arcade/index.html");
    await page.locator('a[href$="cloak-of-darkness.html"]').click();
    const game = page.frameLocator("iframe");
    await game.getByRole("textbox").fill("inventory");
    await game.getByRole("textbox").press("Enter");
    await game
      .getByText(/velvet cloak/)
      .first()
      .waitFor();
    await page.getByRole("link", { name: "Read its source" }).click();
    await page.getByRole("heading", { name: "examples/cloak-of-darkness/world.yaml" }).waitFor();
    await page.getByRole("link", { name: "Tickwright", exact: true }).click();
    await page.waitForURL(`${top}index.html`);
  });

  test("a guide's game opens in the playground and runs there, and the playground leads back", async () => {
    const page = await visit("guides/adventures.html", { viewport: SIZES.desktop });
    await page.getByRole("link", { name: "Open in the playground" }).first().click();
    await page.waitForURL(/playground/);
    const shows = async (frame) =>
      (await frame
        .getByText("Dust lies on everything.")
        .count()
        .catch(() => 0)) > 0;
    const isRunning = async () => (await Promise.all(page.frames().slice(1).map(shows))).includes(true);
    await expect.poll(isRunning, { timeout: 60_000 }).toBe(true);
    await page.getByRole("link", { name: "Guides" }).click();
    await page.waitForURL(`${top}guides/index.html`);
  });
});
