import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { chromium } from "playwright-core";

export async function bundle(contents, options = {}) {
  const resolveDir = fileURLToPath(new URL(".", import.meta.url));
  const { outputFiles } = await build({
    stdin: { contents, resolveDir },
    bundle: true,
    write: false,
    logLevel: "error",
    tsconfigRaw: {},
    // LittleJS keeps its release build, without assertions, behind this.
    conditions: ["production"],
    ...options,
  });
  return outputFiles[0].text;
}

export async function launch() {
  const paths = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? paths.find(existsSync);
  if (!executablePath) throw new Error("This benchmark needs Chromium on PATH, or its path in CHROMIUM.");
  return chromium.launch({
    executablePath,
    args: ["--enable-unsafe-swiftshader", "--enable-precise-memory-info", "--js-flags=--expose-gc"],
  });
}

/** A page of its own for some code, so that no contestant's objects slow another's. Its clock is the precise one. */
export async function pageWith(browser, code) {
  const page = await (await browser.newContext()).newPage();
  const headers = {
    "content-type": "text/html",
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-embedder-policy": "require-corp",
  };
  await page.route("**/*", (route) => route.fulfill({ headers, body: "<body>" }));
  await page.goto("http://localhost/");
  await page.addScriptTag({ content: await bundle(code) });
  return page;
}
