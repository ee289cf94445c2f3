name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    container:
      image: debian:12
      # The sanitizers trace their own process and turn address randomisation off. Chromium wants shared memory.
      options: --cap-add SYS_PTRACE --security-opt seccomp=unconfined --shm-size 1g --init
    env:
      XDG_CACHE_HOME: /var/cache/ci
    steps:
      - name: Install what the checkout and the cache need
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git zstd
      - uses: actions/checkout@v4
      - name: Trust the checkout
        run: git config --global --add safe.directory '*'
      - name: Install micromamba, which fetches Emscripten
        uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
          post-cleanup: none
      - uses: actions/cache@v4
        with:
          path: /var/cache/ci/shackle/ccache
          key: ccache-${{ github.sha }}
          restore-keys: ccache-
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: build/packages/*.deb
