name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-24.04
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7.0.1
      - uses: actions/setup-node@v7.1.0
        with:
          node-version: 20.20.2
      - run: python3 -m web build dist
      - uses: actions/upload-pages-artifact@v5.0.0
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5.0.1
