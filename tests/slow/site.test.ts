import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { CHROMIUM, open } from "../helpers/browser.js";
import { folderWith, ROOT } from "../helpers/cli.js";

test.skipIf(!CHROMIUM)(
  "the arcade builds with its API reference, and it and the adventure page pass an accessibility check",
  async () => {
    const site = folderWith();
    execFileSync(process.execPath, [join(ROOT, "scripts/site.js"), site]);
    expect(readdirSync(join(site, "api/functions"))).toContain("tickwright.defineGame.html");
    for (const name of ["index", "lighthouse", "tetromino"]) {
      const page = await open(pathToFileURL(join(site, `${name}.html`)).href, { bypassCSP: true });
      await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });
      const { violations } = await page.evaluate(() =>
        axe.run({ rules: { "page-has-heading-one": { enabled: !document.querySelector("canvas") } } }),
      );
      expect(violations.map(({ id, nodes }) => `${name}: ${id} ${nodes[0].html}`)).toEqual([]);
    }
  },
);
