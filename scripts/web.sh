# shellcheck shell=bash
# Finds Emscripten and builds the browser's client with it. Source it after setup.sh.

: "${root:?}" "${release:?}"
emscripten_version=3.1.58 # Older ones lack ranges.
emscripten_prefix=${XDG_CACHE_HOME:-$HOME/.cache}/shackle/emscripten-$emscripten_version
served_client=$release/share/shackle-web # where the programs look for it
# shellcheck disable=SC2034 # for those who source this
emscripten_advice="put emcc $emscripten_version or later on PATH, or install micromamba \
(https://mamba.readthedocs.io), which fetches it, and run this again"

# Its folder also holds a Node and a Python, which nothing else should pick up.
with_emscripten() { PATH=${emscripten_bin:+$emscripten_bin:}$PATH "$@"; }

is_new_enough() { [[ $1 == [0-9]* ]] && sort --version-sort --check=quiet <<<"$emscripten_version"$'\n'"$1"; }
emcc_will_do() { is_new_enough "$(with_emscripten env emcc -dumpversion 2>/dev/null)"; }

apt_offers_emcc() {
  have apt-cache && is_new_enough "$(LC_ALL=C apt-cache policy emscripten | sed -n 's/^ *Candidate: //p')"
}

find_emscripten() {
  if emcc_will_do; then return 0; fi
  if [[ ! -x $emscripten_prefix/bin/emcc ]]; then
    if apt_offers_emcc && apt_install emscripten && emcc_will_do; then return 0; fi
    have micromamba || return 1
    say "Installing Emscripten $emscripten_version into $emscripten_prefix"
    micromamba create --yes --quiet --prefix "$emscripten_prefix" --override-channels --channel conda-forge \
      "emscripten=$emscripten_version" >&2 || return 1
  fi
  emscripten_bin=$emscripten_prefix/bin
  emcc_will_do
}

build_for_browser() { # TARGET...
  install_missing web || return
  if [[ ! -f $root/build/web/build.ninja ]]; then
    with_emscripten emcmake cmake -S "$root" --preset web --log-level=WARNING >&2 || return
  fi
  with_emscripten build web --target "$@" && ln -sfn ../../web/share/shackle-web "$served_client"
}

install_node_packages() {
  if [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]]; then return 0; fi
  npm --prefix "$root" ci --ignore-scripts --no-audit --no-fund >&2
}
