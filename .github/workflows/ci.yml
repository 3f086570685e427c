name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, macos-26, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      # The tests compare files byte for byte.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: rustup component add rust-analyzer rust-src
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update -q
          sudo apt-get install -qy gdb llvm libclang-rt-dev clang-19 libclang-rt-19-dev llvm-19 libc++-19-dev libc++abi-19-dev
      # With CI set, a test fails if the machine lacks a tool or a part of the guard. Here it says so, and is skipped.
      - run: |
          unset CI
          cargo test --locked --no-fail-fast

  build:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: macos-15, target: x86_64-apple-darwin }
          - { os: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      TARGET: ${{ matrix.target }}
    steps:
      # The binary carries the catalogue and the runtimes as they are checked out.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup target add "$TARGET"
      - run: cargo build --locked --release --target "$TARGET"
      - if: runner.os != 'Windows'
        run: tar -czf "ojay-$TARGET.tar.gz" LICENSE -C "target/$TARGET/release" ojay
      - if: runner.os == 'Windows'
        run: 7z a "ojay-$TARGET.zip" LICENSE "./target/$TARGET/release/ojay.exe"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: ojay-${{ matrix.target }}.*
          if-no-files-found: error

  # The only job that may write, and it runs none of the project's code.
  release:
    needs: [test, build]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: |
          sha256sum ojay-* > SHA256SUMS
          if gh release view "$TAG" >/dev/null 2>&1; then
            gh release upload "$TAG" --clobber ojay-* SHA256SUMS
          else
            gh release create "$TAG" --verify-tag --generate-notes ojay-* SHA256SUMS
          fi
