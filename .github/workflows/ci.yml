name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # Debian, whose Chromium the browser tests use.
    container: rust:1.95-trixie
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash .ci/run

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    env:
      # Nothing here may reach the real site.
      SLEIGH_SITE: http://127.0.0.1:0
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95 --profile minimal --component clippy
      - run: rustup default 1.95
      - run: cargo clippy --workspace --all-targets --locked -- -D warnings
      - run: cargo test --locked
      - run: cargo xtask run-all --offline

  archives:
    if: github.event_name == 'push'
    needs: [check, other-systems]
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, ubuntu-24.04-arm, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    # A program that is built on an older Linux also runs on newer ones.
    container: ${{ startsWith(matrix.system, 'ubuntu') && 'rust:1.95-bookworm' || '' }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95 --profile minimal
      - run: rustup default 1.95
      - run: cargo xtask dist
      - uses: actions/upload-artifact@v7
        with:
          name: sleigh-${{ matrix.system }}
          path: target/dist/*.tar.gz
          if-no-files-found: error
