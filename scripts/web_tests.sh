#!/usr/bin/env bash
# Builds the browser's client, checks that the scenes in tests/determinism play out to the same state hashes under
# Node as in build/release, and plays in Chromium. With no Emscripten to be had it skips, or in CI fails.
#
#   scripts/web_tests.sh [Playwright's flags]
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"
# shellcheck source=scripts/web.sh
source "$root/scripts/web.sh"

if ! find_emscripten; then
  if [[ ${CI:-} == true ]]; then
    say "FAILED: the browser's client has no Emscripten, and CI never skips it: $emscripten_advice."
    exit 1
  fi
  say "SKIPPED: the WebAssembly check and the browser tests. To run them, $emscripten_advice."
  exit 0
fi

build_for_browser shackle-web determinism_scene
native=$("$release/tests/bin/determinism_scene" "$root/data")
web=$(node "$root/build/web/tests/bin/determinism_scene.js" "$root/data")
if [[ $native != "$web" ]]; then
  say "FAILED: the scene differs between the native build (<) and WebAssembly (>):"
  diff <(printf '%s\n' "$native") <(printf '%s\n' "$web") >&2 || true
  exit 1
fi
echo "WebAssembly agrees with the native build: ${native##*$'\n'}"

install_node_packages
"$root/node_modules/.bin/playwright" test --config "$root/tests/browser" "$@"
