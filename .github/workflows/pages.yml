name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 26
      - run: rustup update stable --no-self-update
      - uses: actions/cache@v4
        with:
          path: ~/.cache/pitlane
          key: tools-${{ hashFiles('Cargo.lock') }}
          restore-keys: tools-
      - run: npm run build
      - name: Serve every released embed as it was, since posts pin its version
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release list --exclude-drafts --limit 1000 --json tagName --jq '.[].tagName' | while read -r tag; do
            rm -rf "dist/pkg/${tag#v}"
            gh release download "$tag" --pattern embed.tar.gz --output - | tar -xz -C dist
          done
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
