name: check
on: [push, pull_request]
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 22 }
      - run: npm install
      - run: npm run typecheck
      - run: npm test
      - run: npm run CHECK
      - uses: actions/upload-artifact@v4
        if: failure()
        with: { name: findings, path: findings, if-no-files-found: ignore }
