// The lessons in the playground, as a pupil and a teacher meet them.
import { source as AXE } from "axe-core";
import { beforeAll, describe, expect, test } from "vitest";
import { typeLibrary } from "../../scripts/playground/editor.js";
import { makeService } from "../../src/playground/editor/types/service.js";
import { fragmentFor } from "../../src/project/pack.js";
import { CHROMIUM, open } from "../helpers/browser.js";
import { serve } from "../helpers/cli.js";
import { lessonCalled, TEACHERS_EXAMPLE } from "../helpers/lessons.js";
import { drop } from "../helpers/playground.js";

const NAMES = ["dungeon", "blocks", "shooter"];

test.each(NAMES)("the editor marks nothing in the %s lesson's checks, or in its code at any step", (name) => {
  const { lesson, files } = lessonCalled(name);
  const service = makeService(typeLibrary());
  for (const texts of [{ ...lesson.start, "checks.ts": files["checks.ts"] }, ...lesson.steps.map((s) => s.solution)]) {
    const code = Object.entries(texts).filter(([path]) => /\.[jt]s$/.test(path));
    service.take(code);
    expect(code.flatMap(([path]) => service.problems(path))).toEqual([]);
  }
});

describe.skipIf(!CHROMIUM)("in the playground", { timeout: 300_000 }, () => {
  let url = "";
  beforeAll(async () => {
    url = await serve("playground");
  });

  const soon = (read) => expect.poll(read, { timeout: 240_000, interval: 100 });

  async function visit(fragment, options = {}) {
    const page = await open(url + fragment, { viewport: { width: 1366, height: 650 }, ...options });
    page.setDefaultTimeout(100_000);
    const pane = page.getByRole("region", { name: "Lesson" });
    return {
      ...{ page, pane, game: page.frameLocator("iframe") },
      press: (name) => pane.getByRole("button", { name, exact: true }).click(),
      unfold: (name) => pane.locator("summary", { hasText: name }).click(),
      words: () => soon(() => pane.innerText()),
      async write(code) {
        await page.locator(".cm-content").focus();
        await page.keyboard.press("Control+A");
        await page.keyboard.insertText(code);
      },
    };
  }

  async function violations(page) {
    await page.evaluate(AXE);
    const { violations } = await page.evaluate(() => axe.run(".tw-lesson"));
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }

  test("a pupil fails a step, watches why, passes it, and comes back to the next", async () => {
    const { steps } = lessonCalled("dungeon").lesson;
    const { page, pane, game, press, unfold, words, write } = await visit("#lesson=dungeon");
    await press("Check");
    const told = () => soon(async () => (await pane.getByRole("status").allInnerTexts()).join());
    await told().toContain('I typed "look", and it said only "You are in the cave."');
    await press("Watch it");
    await game.getByText("> look").waitFor();
    for (const fold of ["Hint 1", "Show me", "Lost", "For teachers"]) await unfold(fold);
    expect(await violations(page)).toEqual([]);

    await write(steps[0].start["game.js"].replace("return text;", "return text + oops;"));
    await press("Check");
    await told().toMatch(/game went wrong\. game\.js:21: .*oops is not defined/);
    await write(steps[0].start["game.js"].replace("return text;", "while (true) {}"));
    await press("Check");
    await told().toMatch(/game got stuck\. game\.js:21/);
    await write(steps[0].solution["game.js"]);
    await press("Check");
    await told().toContain("That works!");

    await pane.getByRole("button", { name: "Next" }).press("Enter");
    expect(await page.evaluate(() => document.activeElement.textContent)).toBe(steps[1].title);
    await page.getByText("Saved", { exact: true }).waitFor();
    await page.reload();
    await words().toContain("Step 2 of 11");
    await pane.getByRole("button", { name: `Step 1: ${steps[0].title} (passed)` }).waitFor();

    await press(`Step 11: ${steps[10].title}`);
    await press("Finish");
    await words().toContain("You have passed 1 of 11");
    expect(await violations(page)).toEqual([]);
  });

  test("one who skips ahead is told so, and a helper that is called wrongly names the pupil's line", async () => {
    const code = lessonCalled("blocks").lesson.steps[5].solution["game.js"].replace("newPiece(random)", "newPiece()");
    const line = code.split("\n").findIndex((each) => each.includes("newPiece()")) + 1;
    const { press, words, write } = await visit("#lesson=blocks");
    await press("Step 6: Land it");
    await write(code);
    await press("Check");
    await words().toContain("Steps 1, 2, 3, 4 and 5 have no tick yet");
    await words().toContain(`game.js:${line}: newPiece needs random`);
  });

  test("code is copied by its button, and a solution's by selecting it, without its marks", async () => {
    const { page, pane, press, unfold } = await visit("#lesson=blocks", {
      permissions: ["clipboard-read", "clipboard-write"],
    });
    const copied = () => soon(() => page.evaluate(() => navigator.clipboard.readText()));
    await press("Copy");
    await copied().toBe('for (const block of blocksOf(state.piece)) {\n  drawBlock(screen, 0, 0, "white");\n}\n');
    await press("Step 6: Land it");
    await unfold("Show me");
    await pane.locator(".diff").evaluate((diff) => getSelection().selectAllChildren(diff));
    await page.keyboard.press("Control+C");
    await copied().toMatch(
      /^game.on\("fall", \(\{ state, random \}\) => \{\n {2}if \(!tryMove\(state, 0, 1\)\) \{\n {4}for/,
    );
  });

  test.each([
    ["dungeon", "Explore", "south, east, take, eat"],
    ["blocks", "Find bugs", '"inside the walls" broke'],
    ["shooter", "Find bugs", '"lives never go below 0" broke'],
  ])("one who joins %s at its last step finds the bug with %s", async (name, search, finding) => {
    const { title, start, text } = lessonCalled(name).lesson.steps.at(-1);
    const { page, game, press, unfold, write } = await visit(`#lesson=${name}`);
    await press(`Step 11: ${title}`);
    await unfold("Lost");
    await press("Start this step from the model's code");
    const pasted = /```js\n(.*?)```/s.exec(text)?.[1];
    if (pasted) await write(start["game.js"] + pasted);
    await page.getByRole("button", { name: "Run", exact: true }).click();
    // An edit ends a search, and the last may still be on its way. A slow machine may also need a second go.
    await soon(async () => {
      const found = await game.getByRole("list", { name: "What the search found" }).allInnerTexts();
      const isSearching = await game.getByRole("progressbar").isVisible();
      if (!isSearching && !found.join().includes(finding)) await game.getByRole("button", { name: search }).click();
      return found.join();
    }).toContain(finding);
  });

  test.each(NAMES)("Check every step finds %s sound", async (name) => {
    const { press, unfold, words } = await visit(`#lesson=${name}`);
    await unfold("For teachers");
    await press("Check every step");
    await words().toMatch(/Every step is sound|steps to mend/);
    await words().toContain("Every step is sound");
  });

  test("a teacher drops two files, is told of each mistake, and mends it", async () => {
    const { page, game, press, unfold, words, write } = await visit("");
    const { "lesson.md": markdown, "checks.ts": checks } = TEACHERS_EXAMPLE;
    await game.getByRole("button", { name: "Find bugs" }).waitFor();
    await drop(page, { "lesson.md": markdown, "checks.ts": checks.replace("bat.x > start", "true") });
    await unfold("For teachers");
    await press("Check every step");
    await words().toContain("It passes before the pupil has done anything");

    await page.getByLabel("Show lesson.md and checks.ts").check();
    await page.getByText("checks.ts", { exact: true }).click();
    await write(checks);
    await page.getByText("lesson.md", { exact: true }).click();
    await write(markdown.replace("diff game.js", "diff gane.js"));
    await words().toMatch(/lesson\.md:\d+: There is no "gane.js" to change yet. Did you mean "game.js"/);
    await write(`${markdown}\n## Well done\n\nThat is all.\n`);
    await words().toContain("Step 1 of 2");
    await press("Check every step");
    await words().toContain("Every step is sound");
    await press("Next");
    await press("Check");
    await words().toContain("This step is only to be read");
  });

  test("a lesson from a link shows its HTML as text, and only its own pictures", async () => {
    const more = [
      "<b id=bold>bold</b>",
      `![far](${url}far.png) ![near](art/dot.gif)`,
      `[away](${url}away) [script](javascript:void(0))`,
      '```js"><b id=bold>\n<b id=bold>\n```',
    ];
    const files = {
      ...TEACHERS_EXAMPLE,
      "lesson.md": TEACHERS_EXAMPLE["lesson.md"].replace("## Steer it", ["## Steer it", ...more].join("\n\n")),
      "art/dot.gif": new Uint8Array(Buffer.from("R0lGODlhAQABAIAAAP///wAAACwAAAAAAQABAAACAkQBADs=", "base64")),
      "game.js": "",
    };
    const { pane, words } = await visit(fragmentFor({ name: "Bat", main: "game.js", files }));
    await words().toContain("<b id=bold>bold</b>\n\nfar");
    expect(await pane.locator("#bold").count()).toBe(0);
    const pictures = () => pane.locator("img").evaluateAll((all) => all.map((each) => [each.alt, each.naturalWidth]));
    await soon(pictures).toEqual([["near", 1]]);
    expect(
      await pane.locator("a").evaluateAll((all) => all.map(({ text, target, rel }) => [text, target, rel])),
    ).toEqual([["away", "_blank", "noopener noreferrer"]]);
  });
});
