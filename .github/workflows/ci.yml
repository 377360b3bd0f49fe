name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    env:
      # The signature on macOS is ad hoc, so a pull request has no key to misuse.
      CSC_FOR_PULL_REQUEST: true
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
      - name: Allow Chromium's sandbox on Ubuntu 24.04
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Lint, test, and try every tour, kill, package and install
        if: runner.os == 'Linux'
        run: |
          .ci/run
          npm run test:full
          npm test -- package
      # The window's tests need a larger screen than these runners have.
      - name: Run the unit tests, and start the portable package
        if: runner.os != 'Linux'
        run: |
          npm test -- unit
          npm test -- package
