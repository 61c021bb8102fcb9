export default {
  test: {
    // bundle.js makes this file. It needs no transforming, so Node loads it by itself.
    include: ["core.test.js"],
    experimental: { viteModuleRunner: false, nodeLoader: false },
    env: { QUICK_TESTS: "1" },
    testTimeout: 120_000,
  },
};
