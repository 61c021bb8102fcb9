import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const SOURCES = {
  "#platform": "hosts/node/platform",
  tickwright: "index",
  "tickwright/adventure": "adventure/index",
  "tickwright/physics": "physics/index",
  "tickwright/webgl": "webgl/index",
  "tickwright/testing": "testing/index",
  "tickwright/lessons": "lessons/index",
  "tickwright/browser": "hosts/browser/index",
};

/** Tests run on the source, and not on what was built from it. */
export const resolve = {
  alias: Object.entries(SOURCES).map(([name, file]) => ({
    find: new RegExp(`^${name}$`),
    replacement: fileURLToPath(new URL(`./src/${file}.ts`, import.meta.url)),
  })),
};

/** These install the package, build every game or search at length, which takes minutes. */
const SLOW = "tests/slow/*.test.ts";

export default defineConfig({
  resolve,
  test: {
    projects: [
      {
        extends: true,
        test: { name: "main", include: ["{src,games,examples,tests}/**/*.test.ts"], exclude: [SLOW] },
      },
      { extends: true, test: { name: "slow", include: [SLOW] } },
    ],
    // The scripts that tests share with the build import what has been built, which needs no transforming.
    server: { deps: { external: [/\/dist\/src\//] } },
    testTimeout: 120_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 15_000, interval: 25 } },
    maxWorkers: 2,
  },
});
