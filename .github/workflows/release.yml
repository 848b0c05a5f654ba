# Releases the version in package.json. See "Releases" in docs/development.md.
name: Release

# By hand and not by a tag, since the github-pages environment takes only the default branch.
on: workflow_dispatch

permissions: {}

concurrency: release

jobs:
  # Other people's code runs only here, where nothing can be written.
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - if: github.ref != format('refs/heads/{0}', github.event.repository.default_branch)
        run: echo '::error::Run this workflow from the default branch.' && exit 1
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: pages
        uses: actions/configure-pages@v6
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: npm ci
      - run: npm run check
      - run: npm run release -- "$SITE"
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: .output/release
          # Or the action skips a folder whose path has a dot.
          include-hidden-files: true
          if-no-files-found: error
          overwrite: true

  # The release stays a draft until its page is up, so no one can install a package whose link leads nowhere.
  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          # With the tags.
          fetch-depth: 0
      - uses: actions/download-artifact@v8
        with:
          name: packages
          path: .output/release
      - id: draft
        run: node scripts/draft-release.js >> "$GITHUB_OUTPUT"
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/upload-pages-artifact@v5
        with:
          # A second attempt would otherwise find two of one name, and fail.
          name: site-${{ github.run_attempt }}
          path: .output/site
      - id: deployment
        uses: actions/deploy-pages@v5
        with:
          artifact_name: site-${{ github.run_attempt }}
      - run: gh release edit "$TAG" --draft=false
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ steps.draft.outputs.tag }}
