// Stryker runs this in its sandbox, once it has written the mutants into the source. The tests are loaded afresh for
// each of some thousands of mutants, and one file loads several times faster than the hundred that it is made from.
import { readdirSync } from "node:fs";
import { build } from "esbuild";

// A mutant's run stops at the first failure, so the slow tests go last.
const isSlow = (name) => Number(name === "collisions.test.ts");
const names = readdirSync("src/core")
  .filter((name) => name.endsWith(".test.ts"))
  .sort((a, b) => isSlow(a) - isSlow(b) || a.localeCompare(b));

// Stryker sees only tests that fail, so a file that throws as it loads must become one.
const contents = `
  import { describe, test } from "vitest";
  const failed = (error) => test("loads", () => Promise.reject(error));
  ${names.map((name) => `describe("${name}", () => import("./src/core/${name}").catch(failed));`).join("\n")}
`;

await build({
  stdin: { contents, resolveDir: "." },
  outfile: "core.test.js",
  bundle: true,
  format: "esm",
  platform: "node",
  packages: "external",
  // Nothing here draws, and bundling this would load the native canvas each time.
  external: ["./pixels.js"],
  alias: {
    "#platform": "./src/hosts/node/platform.ts",
    tickwright: "./src/index.ts",
    // These tests need only `simulate`, and not the fuzzer and the loader that come with it.
    "tickwright/testing": "./src/testing/simulate.ts",
  },
  ignoreAnnotations: true,
});
