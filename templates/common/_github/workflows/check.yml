name: check
on: [push, pull_request]
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with: { node-version: 22 }
      - run: npm install
      - run: npm run typecheck
      # Before the tests, so that a level which cannot be won leaves a map of how far the search got.
      - run: npm run solve -- --ticks 2000000 --map findings/map.png
      - run: npm test
      - run: npm run CHECK
      - uses: actions/upload-artifact@v7
        if: failure()
        with: { name: findings, path: findings, if-no-files-found: ignore }
