// Paths are from the root of the repository.
export default {
  mutate: ["src/core/*.ts", "!src/core/*.test.ts"],
  // The sandbox gets only what the tests import.
  ignorePatterns: [
    "/*",
    "!/src",
    "!/tests",
    "!/scripts",
    "!/package.json",
    "!/tsconfig.json",
    "/scripts/mutation/output",
  ],
  plugins: [import.meta.resolve("@stryker-mutator/vitest-runner")],
  buildCommand: "node scripts/mutation/bundle.js",
  testRunner: "vitest",
  vitest: { configFile: "scripts/mutation/vitest.config.js", related: false },
  coverageAnalysis: "perTest",
  disableTypeChecks: false,
  concurrency: 2,
  thresholds: { high: 90, low: 85, break: 85 },
  reporters: ["progress", "clear-text", "html", "json"],
  clearTextReporter: { reportMutants: false, reportTests: false },
  tempDirName: "scripts/mutation/output/sandbox",
  cleanTempDir: "always",
  htmlReporter: { fileName: "scripts/mutation/output/report.html" },
  jsonReporter: { fileName: "scripts/mutation/output/report.json" },
  incrementalFile: "scripts/mutation/output/incremental.json",
};
