name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  command:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu, file: pitlane }
          - { os: macos-latest, target: aarch64-apple-darwin, file: pitlane }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, file: pitlane.exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      FILE: ${{ matrix.file }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update
      - run: cargo build --locked --release --bin pitlane --target "$TARGET"
      - name: Race a built-in bot against a program
        run: |
          cp "target/$TARGET/release/$FILE" .
          "./$FILE" play racing magus "cmd:./$FILE bot racing rookie" --seed 1 --turn-ms 0 --json | tee result.json
          jq --exit-status '.errors == [0, 0]' result.json
      - run: tar -czf "pitlane-$TARGET.tar.gz" "$FILE" LICENSE-APACHE LICENSE-MIT
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: pitlane-*.tar.gz

  package:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 26
      - run: rustup update stable --no-self-update
      - name: Check that the tag is the version that snippets pin
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(jq --raw-output .version package.json)"
      - run: npm pack
      - name: Keep this version's embed, for the Pages workflow to go on serving
        run: tar -czf embed.tar.gz -C dist "pkg/$(jq --raw-output .version package.json)"
      - uses: actions/upload-artifact@v4
        with:
          name: package
          path: |
            pitlane-*.tgz
            embed.tar.gz

  publish:
    if: github.ref_type == 'tag'
    needs: [command, package]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
