#!/usr/bin/env bash
# Builds the portable modules to WebAssembly, and checks that the scene in tests/determinism plays out to the same
# state hashes under Node as in build/release. With no Emscripten to be had it skips, or in CI fails.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

pinned=3.1.58 # Older ones lack ranges.
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/shackle/emscripten-$pinned

is_new_enough() { [[ $1 == [0-9]* ]] && sort --version-sort --check=quiet <<<"$pinned"$'\n'"$1"; }
emcc_will_do() { have emcc && is_new_enough "$(emcc -dumpversion 2>/dev/null)"; }

apt_offers_emcc() {
  have apt-cache && is_new_enough "$(LC_ALL=C apt-cache policy emscripten | sed -n 's/^ *Candidate: //p')"
}

find_emscripten() {
  if emcc_will_do; then return 0; fi
  if [[ ! -x $prefix/bin/emcc ]]; then
    if apt_offers_emcc && apt_install emscripten && hash -r && emcc_will_do; then return 0; fi
    have micromamba || return 1
    say "Installing Emscripten $pinned into $prefix"
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
      "emscripten=$pinned" >&2 || return 1
  fi
  PATH=$prefix/bin:$PATH
  emcc_will_do
}

if ! find_emscripten; then
  advice="put emcc $pinned or later on PATH, or install micromamba (https://mamba.readthedocs.io), which fetches it"
  if [[ ${CI:-} == true ]]; then
    say "FAILED: the WebAssembly check has no Emscripten, and CI never skips it: $advice."
    exit 1
  fi
  say "SKIPPED: the WebAssembly build and its state hash check. To run them, $advice."
  exit 0
fi

emcmake cmake -S "$root" --preset web --log-level=WARNING >&2
build web
native=$("$release/tests/bin/determinism_scene" "$root/data")
web=$(node "$root/build/web/tests/bin/determinism_scene.js" "$root/data")
if [[ $native != "$web" ]]; then
  say "FAILED: the scene differs between the native build (<) and WebAssembly (>):"
  diff <(printf '%s\n' "$native") <(printf '%s\n' "$web") >&2 || true
  exit 1
fi
echo "WebAssembly agrees with the native build: ${native##*$'\n'}"
