name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      # Pinned, so that a new clippy cannot stop a fork from deploying.
      RUSTUP_TOOLCHAIN: 1.95.0
      CAIRN_CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/cairn-tools
            ~/.cache/trunk
          key: tools-${{ hashFiles('crates/xtask/src/tools.rs', 'Cargo.toml') }}
      - name: Install Rust, actionlint and ruff
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
          GOBIN="$HOME/.cache/cairn-tools/bin" go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.7
          pipx install ruff
      - name: Build and test
        run: bash .ci/run
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  deploy:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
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
