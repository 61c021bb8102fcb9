import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const entries = {
  "": "index",
  "/adventure": "adventure/index",
  "/testing": "testing/index",
  "/browser": "hosts/browser/index",
};

export default defineConfig({
  resolve: {
    alias: Object.entries(entries).map(([entry, file]) => ({
      find: new RegExp(`^tickwright${entry}$`),
      replacement: fileURLToPath(new URL(`./src/${file}.ts`, import.meta.url)),
    })),
  },
  test: {
    include: ["{src,games,examples,tests}/**/*.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 15_000, interval: 25 } },
    maxWorkers: 2,
  },
});
