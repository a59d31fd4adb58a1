# A tag such as v0.2.0 builds the programs and the wheels for each system, attaches them to a release, and publishes the
# site. A run that is started by hand only builds. docs/install.md has the one setting that the site needs.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  programs:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux, runner: ubuntu-24.04 }
          - { system: linux, runner: ubuntu-24.04-arm }
          - { system: macos, runner: macos-15 }
          - { system: macos, runner: macos-15-intel }
          - { system: windows, runner: windows-2025 }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup update --no-self-update stable && rustup default stable
      - run: tools/release.sh ${{ matrix.system }}
      - name: Try the programs
        run: tools/smoke-test.sh dist/tictactoe-${{ matrix.system }}-*/
      # On Linux this builds in a manylinux container, so that the wheel also fits older systems.
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --out dist
          manylinux: auto
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.runner }}
          path: |
            dist/*.tar.gz
            dist/*.zip
            dist/*.whl
          if-no-files-found: error

  site:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup update --no-self-update stable && rustup default stable && rustup target add wasm32-unknown-unknown
      - run: tools/release.sh site
      - uses: actions/upload-artifact@v4
        with:
          name: release-site
          path: dist/tictactoe-site.zip
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/tictactoe-site

  publish-release:
    if: github.ref_type == 'tag'
    needs: [programs, site]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: release-*
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --notes "CHANGELOG.md says what is new, and docs/install.md which file to take."
        env:
          GH_TOKEN: ${{ github.token }}

  publish-site:
    if: github.ref_type == 'tag'
    needs: [programs, site]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
