# Each system's download depends only on that system's build and packaged smoke test.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: write

defaults:
  run:
    shell: bash

env:
  GH_REPO: ${{ github.repository }}

jobs:
  create:
    runs-on: ubuntu-24.04
    steps:
      - name: Make the tag's release, unless it was made on the website
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes

  download:
    needs: create
    strategy:
      fail-fast: false
      matrix:
        # Each builds for its own processor: macos-15 is Apple silicon.
        os: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
      - name: Allow Chromium's sandbox on Ubuntu 24.04
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Start the portable package as a user would
        run: npm test -- package e2e/package/portable.smoke --grep 'ordinary user'
      - name: Build the archive and the installer
        run: npm run package -- --portable --installers
      - name: Attach them to the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          shopt -s nullglob
          gh release upload "$GITHUB_REF_NAME" dist/szilank-karakterlap-*.{tar.gz,zip,deb,exe,dmg} --clobber
