// The editor, mostly in a page that does no more than its contract asks.
import { readFileSync } from "node:fs";
import { source as AXE } from "axe-core";
import { afterAll, describe, expect, test } from "vitest";
import { bundled } from "../../scripts/playground/bundle.js";
import { editorParts } from "../../scripts/playground/editor.js";
import { CHROMIUM, open } from "../helpers/browser.js";
import { serve } from "../helpers/cli.js";
import { FIREFOX, inFirefox, servePages } from "../helpers/firefox.js";

const GAME = readFileSync("templates/arcade/game.ts", "utf8");
const WORLD = readFileSync("templates/adventure/world.yaml", "utf8");
const SPRITE = `import { sprite } from "tickwright";\nconst inks = { r: 'red', b: '#00f' };\nsprite(\n  \`r...\n   ....\`,\n  inks,\n);\n`;

const parts = await bundled("src/playground/parts.ts", { format: "iife", globalName: "Parts" });
const pages = Object.fromEntries(
  Object.entries(await editorParts()).map(([name, text]) => [`/parts/${name}.gz`, text]),
);
const pageWith = (script = "") => `<!doctype html><html lang="en"><title>Editor</title>
  <meta name="viewport" content="width=device-width"><body style="margin:0;background:#0c0e14">
  <main style="height:90vh;max-width:700px"></main><button>After</button><script type="module">${parts}
  const { makeEditor } = await import(await Parts.scriptUrl("editor.js"));
  window.editor = makeEditor({ changed: (path, text) => (files[path] = text) });
  document.querySelector("main").append(editor.root);
  window.begin = (given) => { editor.open((window.files = given)); editor.show(Object.keys(given)[0]); editor.focus(); };
  ${script}</script>`;

const server = await servePages({ ...pages, "/": pageWith() });
afterAll(() => server.close());

async function editing(files, { types = false, ...options } = {}) {
  const page = await open(server.url, options);
  page.setDefaultTimeout(90_000);
  await page.waitForFunction(() => window.begin);
  await page.evaluate((given) => begin(given), files);
  if (types) await page.evaluate(() => editor.loadTypes());
  return page;
}

const textOf = (page, path) => page.evaluate((name) => files[name], path);
const marked = (page) => page.locator(".cm-lintRange-error").allTextContents();

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** By a click, since a list takes no key in its first moments. */
const pick = (page, name) => page.getByRole("option", { name }).first().click();

async function violations(page) {
  await page.evaluate(AXE);
  const found = await page.evaluate(() => axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"] }));
  return found.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

describe.skipIf(!CHROMIUM)("the editor", () => {
  test("keeps a cursor and an undo for each file, and can undo a change from outside", async () => {
    const page = await editing({ "a.ts": "a", "b.md": "b\r\n" });
    await page.keyboard.type("f(");
    await page.evaluate(() => editor.show("b.md", { line: 1, column: 2 }));
    await page.keyboard.type(" '");
    await page.evaluate(() => editor.update((window.files = { ...files, "a.ts": "other" })));
    expect(await page.evaluate(() => files)).toEqual({ "a.ts": "other", "b.md": "b '\n" });
    await page.evaluate(() => editor.show("a.ts"));
    await press(page, "Control+z");
    expect(await textOf(page, "a.ts")).toBe("f(a");
    await page.evaluate(() => begin({ "a.ts": "new" }));
    await press(page, "Control+z", "Control+/");
    expect(await textOf(page, "a.ts")).toBe("// new");
  });

  test("indents on Tab, is left by Escape and Tab, and leaves the page its keys", async () => {
    const page = await editing({ "a.ts": "a" });
    await page.evaluate(() => {
      window.free = [];
      addEventListener("keydown", (event) => {
        if (!event.defaultPrevented && /^(Enter|s|F6)$/.test(event.key)) free.push(event.key, event.preventDefault());
      });
    });
    await press(page, "Tab", "Control+Enter", "Control+s", "F6", "Escape", "Tab");
    expect(await textOf(page, "a.ts")).toBe("  a");
    expect(await page.evaluate(() => [free.filter(Boolean), document.activeElement.textContent])).toEqual([
      ["Enter", "s", "F6"],
      "After",
    ]);
  });

  test("marks errors across files as they come and go, and the page's among them", async () => {
    const page = await editing({ "a.ts": 'import { n } from "./b";\nn.trim();\nn;', "b.ts": "export const n = 1;" });
    const problem = { path: "a.ts", column: 1, message: "It <b>broke</b>.", severity: "error" };
    await page.evaluate((each) => editor.setProblems([2, 3].map((line) => ({ ...each, line }))), problem);
    expect(await marked(page)).toEqual(["n", "n"]);
    await page.evaluate(() => editor.loadTypes());
    await expect.poll(() => marked(page)).toEqual(["trim", "n"]);
    await page.evaluate(() => editor.update({ ...files, "b.ts": 'export const n = "";' }));
    await expect.poll(() => marked(page)).toEqual(["n", "n"]);
    await press(page, "F8");
    await page.getByText("It <b>broke</b>.").waitFor();
    await page.evaluate(() => editor.setProblems([]));
    expect(await marked(page)).toEqual([]);
  });

  test("completes a name with its import, and explains it", async () => {
    const page = await editing({ "game.js": 'import { sound } from "tickwright";\n' }, { types: true });
    await press(page, "Control+End");
    await page.keyboard.type("sprit");
    await page.locator(".cm-completionInfo").waitFor();
    await pick(page, /^sprite ?tickwright/);
    expect(await textOf(page, "game.js")).toBe('import { sound, sprite } from "tickwright";\nsprite');
    // The view is updated while the answer is on its way, as may happen at any time.
    await page.evaluate(() => addEventListener("keydown", () => editor.update(files)));
    await press(page, "Control+i");
    await page.locator(".cm-tooltip-hover", { hasText: "rows of letters" }).waitFor();
    await page.keyboard.type('("a", ');
    await expect
      .poll(() => page.locator(".cm-explanation b").allTextContents())
      .toEqual([expect.stringMatching(/^palette/)]);
    await press(page, "Escape");
    expect(await page.locator(".cm-explanation b").count()).toBe(0);
  });

  test("can start the type checker after failing to fetch it", async () => {
    const page = await editing({ "a.ts": "nobody;" });
    await page.route("**/types.json.gz", (route) => route.abort(), { times: 1 });
    await expect(page.evaluate(() => editor.loadTypes())).rejects.toThrow("Check the connection");
    await page.evaluate(() => editor.loadTypes());
    await expect.poll(() => marked(page)).toEqual(["nobody"]);
  });

  test("completes a world's keys and names, and explains a key", async () => {
    const page = await editing({ "world.yaml": WORLD });
    await page.getByText("start", { exact: true }).first().hover();
    await page.getByText("The room in which the player starts.").waitFor();
    await press(page, "Control+End");
    await page.keyboard.type("  - { got");
    await pick(page, "goto");
    await page.keyboard.type("ce");
    await pick(page, /^cellar/);
    expect((await textOf(page, "world.yaml")).slice(WORLD.length)).toBe("  - { goto: cellar}");
  });

  test("edits a sprite by keyboard alone", async () => {
    const page = await editing({ "a.ts": SPRITE });
    await page.evaluate(() => editor.show("a.ts", { line: 4, column: 1 }));
    await press(page, "Alt+Enter", "Delete", "b", "ArrowDown", "Shift+ArrowRight", "ArrowRight", "r", "Space");
    expect(await textOf(page, "a.ts")).toBe(SPRITE.replace("r...\n   ....", "....\n   bbr."));
    await press(page, "Tab", "Tab", "Tab", "Enter");
    await page.getByLabel("Change colour").fill("#123456");
    await page.getByLabel("Height").press("ArrowUp");
    await page.getByRole("application").press("Space");
    expect(await textOf(page, "a.ts")).toBe(
      SPRITE.replace("r...\n   ....", "....\n   bba.\n   ....").replace(" };", ", a: '#123456' };"),
    );
    await press(page, ...Array(9).fill("Control+z"), "Escape");
    await expect.poll(() => page.evaluate(() => document.activeElement.ariaLabel)).toBe("a.ts");
    expect(await textOf(page, "a.ts")).toBe(SPRITE);
  });

  test("edits a sprite by mouse and by touch", async () => {
    const page = await editing({ "a.ts": SPRITE }, { hasTouch: true, viewport: { width: 360, height: 640 } });
    await page.getByRole("button", { name: "Edit this sprite" }).tap();
    const box = await page.getByRole("application").boundingBox();
    const cell = (x, y) => [box.x + ((x + 0.5) * box.width) / 4, box.y + ((y + 0.5) * box.height) / 2];
    await page.mouse.move(...cell(1, 1));
    await page.mouse.down();
    await page.mouse.move(...cell(5, 1));
    await page.mouse.up();
    await page.getByRole("radio", { name: /^b/ }).tap();
    await page.getByRole("button", { name: "Fill" }).tap();
    await page.touchscreen.tap(...cell(3, 0));
    await expect.poll(() => textOf(page, "a.ts")).toContain("`rbbb\n   .rrr`");
    await page.getByRole("button", { name: "Undo" }).tap();
    await expect.poll(() => textOf(page, "a.ts")).toContain("`r...\n   .rrr`");
  });

  test("plays a sound as it is written now", async () => {
    const listen = () => {
      window.heardMs = [];
      AudioBufferSourceNode.prototype.start = function () {
        heardMs.push(Math.round(this.buffer.duration * 1000));
      };
      AudioBufferSourceNode.prototype.stop = () => {};
    };
    const page = await editing({ "game.ts": GAME }, { before: [listen] });
    await page.getByRole("button", { name: "Play this sound" }).first().click();
    await page.evaluate(() => {
      editor.update({ "game.ts": files["game.ts"].replace("durationMs: 100", "durationMs: 2 * 125") });
      editor.show("game.ts", { line: 6, column: 1 });
    });
    await press(page, "Alt+Enter");
    expect(await page.evaluate(() => heardMs)).toEqual([100, 250]);
  });

  test("passes the accessibility check, with find and the pixel editor open", async () => {
    const page = await editing({ "game.ts": GAME });
    const thumbnail = page.getByRole("button", { name: "Edit this sprite" }).first();
    await thumbnail.waitFor();
    await press(page, "Control+f");
    expect(await violations(page)).toEqual([]);
    await thumbnail.click();
    expect(await violations(page)).toEqual([]);
  });
});

test.skipIf(!CHROMIUM)(
  "in the playground, a stroke reaches the running game, and the type checker answers",
  async () => {
    const page = await open(`${await serve("playground")}#template=arcade`, { viewport: { width: 1366, height: 650 } });
    page.setDefaultTimeout(90_000);
    const game = page.frameLocator("iframe");
    await game.getByText(/^Tick [1-9]/).waitFor();
    await page.getByRole("button", { name: "Edit this sprite" }).first().click();
    await press(page, "r", "Space");
    await game.getByText("Reloaded, and carried on.").waitFor();
    await page.getByRole("button", { name: "Done" }).click();
    await page.locator(".cm-line").nth(1).click();
    await page.keyboard.type("[].nothing;");
    await page.locator(".cm-lintRange-error", { hasText: "nothing" }).waitFor();
    await page.keyboard.type("clamp(1, ");
    await page.locator(".cm-explanation b", { hasText: "low: number" }).waitFor();
  },
);

test.skipIf(!FIREFOX)("the editor and its type checker start in Firefox", async () => {
  const script = `
    const post = (found) => fetch("/", { method: "POST", body: JSON.stringify(found) });
    new MutationObserver(() => {
      const mark = document.querySelector(".cm-lintRange-error");
      if (mark && document.querySelector(".cm-asset canvas")) post(mark.textContent);
    }).observe(editor.root, { subtree: true, childList: true });
    begin({ "a.ts": ${JSON.stringify(`${SPRITE}inks.green;`)} });
    editor.loadTypes().catch((error) => post(error.message));`;
  expect(await inFirefox({ ...pages, "/": pageWith(script) })).toBe("green");
});
