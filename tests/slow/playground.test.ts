import { beforeAll, describe, onTestFinished, test } from "vitest";
import { CHROMIUM } from "../helpers/browser.js";
import { serve } from "../helpers/cli.js";
import { FIREFOX } from "../helpers/firefox.js";
import { chromiumAt, linkTo, visitor, WALKER } from "../helpers/playground.js";
import { remoteFirefox } from "../helpers/remote-firefox.js";

let url = "";
beforeAll(async () => {
  url = await serve("playground");
});

async function firefoxAt(address) {
  const firefox = await remoteFirefox(address);
  onTestFinished(() => firefox.close());
  return firefox;
}

/** A game that tries each way to the visitor's storage, from its frame and from a worker, and says what it got. */
const CURIOUS = `${WALKER}
const tries = {
  local: () => localStorage.length,
  database: () => new Promise((opened, refused) => Object.assign(indexedDB.open("tickwright-playground-1"), { onsuccess: opened, onerror: refused })),
  caches: () => caches.keys(),
  parent: () => parent.document.title,
  cookie: () => document.cookie,
  fetch: () => fetch(ADDRESS),
};
const report = async (tries) => {
  const got = [];
  for (const [name, each] of Object.entries(tries)) await (async () => each())().then(() => got.push(name), () => {});
  return "got [" + got + "] of " + Object.keys(tries).length;
};
const all = Object.entries({ ...tries, sums: () => 1 + 1 }).map(([name, each]) => name + ":" + each);
const script = "const __enterLoop = () => {}, __stepLoop = __enterLoop; (" + report + ")({" + all + "}).then(postMessage)";
report({ ...tries, sums: () => 1 + 1 }).then((words) => console.log("frame", words));
new Worker(URL.createObjectURL(new Blob([script]))).onmessage = ({ data }) => console.log("worker", data);
`;

// Each call of `at` is a fresh profile.
describe.each([
  ["Chromium", CHROMIUM, chromiumAt],
  ["Firefox", FIREFOX, firefoxAt],
])("in %s", (_, found, at) => {
  test.skipIf(!found)(
    "a game is edited, broken, hung, reloaded, searched and shared, and nothing is lost",
    { timeout: 400_000 },
    async () => {
      const page = await at(url + linkTo({ "game.ts": WALKER }));
      const me = visitor(page);
      await me.inFrame().toMatch(/Tick [1-9].*mark: 0/s);

      await me.endWith("game.onUpdate((g) => { g.state.mark = 7; });");
      await me.inFrame().toMatch(/Reloaded, and carried on.*mark: 7/s);
      // The new version has not taken the keys from the editor.
      await page.keyboard.type(" // still here");
      await me.inPage(".cm-content").toContain("7; }); // still here");

      await me.endWith("const = 3;");
      await me.inFrame().toContain("game.ts:10: Unexpected token");
      await me.inPage(".problem").toContain("game.ts, line 10");
      await me.endWith("game.onUpdate((g) => g.state.nothing.at.all);");
      await me.inFrame().toMatch(/The game stopped: .*\nat game\.ts:10/);

      await me.endWith("game.onUpdate(() => { while (true); });");
      await me.inFrame().toMatch(/This loop has run for 3 seconds.*\nat game\.ts:10/);
      // With this off, the page cannot be frozen at the moment that it is reloaded.
      await page.evaluate(() => document.querySelector("header [type=checkbox]").click());
      await page.keyboard.type(" // typed last");
      await page.reload();
      await me.inPage(".cm-content").toContain("while (true); }); // typed last");
      await me.inFrame().toMatch(/This loop has run for 3 seconds.*\nat game\.ts:10/);

      await me.endWith("game.onUpdate((g) => { g.state.mark = 8; });");
      await me.inFrame().toContain("mark: 8");
      await me.pressInFrame("Find bugs");
      await me.inFrame().toMatch(/Found 1 fault.*game\.ts:7: The invariant "x stays above 0" broke/s);
      await me.inFrame().toMatch(/✗ x stays above 0.*x: 0\b/s);

      await me.press("Share");
      const link = await page.evaluate(() => document.querySelector("dialog input").value);
      const friend = visitor(await at(link));
      await friend.inFrame().toMatch(/x: 500\s+mark: 8/);
      await friend.inPage(".cm-content").toContain("mark = 8");
    },
  );

  test.skipIf(!found)("a link's code cannot reach the visitor's projects, and the link replaces none", async () => {
    const page = await at(url + linkTo({ "game.ts": WALKER }));
    const me = visitor(page);
    await me.inFrame().toContain("mark: 0");
    await me.endWith("// my own work");
    await me.inPage(".saving").toBe("Saved");

    await page.goto(url + linkTo({ "game.js": CURIOUS.replace("ADDRESS", JSON.stringify(`${url}main.js`)) }));
    await me.inPage(".console").toContain("frame got [sums] of 7");
    await me.inPage(".console").toContain("worker got [sums] of 7");
    await me.endWith("// a change to theirs");
    await me.inPage(".saving").toBe("Saved");

    await page.goto(url + linkTo({ "game.ts": WALKER }));
    await me.press("Open my copy");
    await me.inPage(".cm-content").toContain("// my own work");
  });
});
