// biome-ignore-all lint/performance/useDomNodeTextContent: only what can be seen counts
import { expect } from "vitest";
import { fragmentFor } from "../../src/project/pack.js";
import { open } from "./browser.js";

/** A small game whose last line, the tenth, is empty. Left breaks its invariant. */
export const WALKER = `import { defineGame } from "tickwright";
const game = defineGame({
  name: "walker", screen: { width: 100, height: 100 }, controls: { left: ["ArrowLeft", "PadLeft"] },
  setup: () => ({ x: 500, mark: 0 }),
});
game.onUpdate(({ state, input }) => { state.x -= +input.held("left"); });
game.invariant("x stays above 0", ({ state }) => state.x > 0);
export default game;

`;

export const linkTo = (files, name = "Walker") => fragmentFor({ name, main: Object.keys(files)[0], files });

/** Chromium, with the few ways that Firefox can also be worked in. */
export async function chromiumAt(url) {
  const page = await open(url, { viewport: { width: 1366, height: 650 } });
  return Object.assign(page, { evaluateInFrame: (task, argument) => page.frames()[1].evaluate(task, argument) });
}

const soon = (read) => expect.poll(read, { timeout: 60_000, interval: 100 });

/** What a visitor does and sees, in either browser. */
export function visitor(page) {
  const { keyboard } = page;
  const pressButton = (label) => {
    const found = [...document.querySelectorAll("button")].find(
      (each) => each.textContent === label && each.offsetParent,
    );
    found?.click();
    return Boolean(found);
  };
  return {
    inPage: (selector = "body") =>
      soon(() => page.evaluate((each) => document.querySelector(each)?.innerText ?? "", selector)),
    inFrame: () => soon(() => page.evaluateInFrame(() => document.body.innerText)),
    press: (label) => soon(() => page.evaluate(pressButton, label)).toBe(true),
    pressInFrame: (label) => soon(() => page.evaluateInFrame(pressButton, label)).toBe(true),
    /** Types over the last line of the file that is showing. */
    async endWith(line) {
      await page.evaluate(() => document.querySelector(".cm-content").focus());
      for (const chord of ["Control+End", "Shift+Home"]) await keyboard.press(chord);
      await keyboard.type(line);
    },
  };
}

/** Downloads one of the dialog's choices, and gives the file's path. */
export async function download(page, choice) {
  await page.getByRole("button", { name: "Download", exact: true }).click();
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: choice }).click()]);
  await page.keyboard.press("Escape");
  return file.path();
}

/** Drops files on the page. */
export const drop = (page, files) =>
  page.evaluate(
    (files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]),
  );
