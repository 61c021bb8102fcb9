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
      - run: npm test
      - run: npm run CHECK
      - uses: actions/upload-artifact@v7
        if: failure()
        with: { name: findings, path: findings, if-no-files-found: ignore }
