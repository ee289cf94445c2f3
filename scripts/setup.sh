# shellcheck shell=bash
# What ./play, ./test and .ci/run share. Progress goes to standard error, which leaves standard output to results.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
release=$root/build/release

say() { printf '%s\n' "$@" >&2; }
have() { command -v "$1" >/dev/null; }

is_installed() { # PACKAGE SIGN
  if have dpkg-query && dpkg-query -W -f='${Status}\n' "$1" 2>/dev/null | grep 'ok installed' >/dev/null; then
    return 0
  fi
  if [[ $2 == */* ]]; then
    compgen -G "/usr/$2" >/dev/null || compgen -G "/usr/local/$2" >/dev/null
  else
    have "$2"
  fi
}

apt_install() { # PACKAGE...
  local as_root=()
  if [[ $(id -u) != 0 ]]; then
    if ! have sudo; then
      say "Some packages are missing, and there is no sudo. Run this as root, then try again:" "  apt-get install $*"
      return 1
    fi
    as_root=(sudo)
  fi
  say "Installing: $*"
  # One unreachable source fails the update, though the others may hold all that is needed.
  "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
  if ! "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get -o DPkg::Lock::Timeout=300 install -y --no-install-recommends "$@" >&2 </dev/null; then
    say "apt could not install the packages. Install them yourself, then try again:" "  $*"
    return 1
  fi
}

install_missing() { # GROUP...: names in the second column of packages.txt
  local missing=() package groups sign wanted=$*
  while read -r package groups sign; do
    if [[ $package != '#'* && ,$groups, =~ ,(${wanted// /|}), ]] && ! is_installed "$package" "$sign"; then
      missing+=("$package")
    fi
  done <"$root/scripts/packages.txt"
  if ((${#missing[@]} == 0)); then return 0; fi
  if ! have apt-get; then
    say "There is no apt here. Install your system's equivalents of these Debian packages, then try again:"
    printf '  %s\n' "${missing[@]}" >&2
    return 1
  fi
  apt_install "${missing[@]}"
}

# Sets up build/release with at least the given options on. A new build starts with the rest off, and in unity
# batches; one that exists keeps its settings, so that the scripts never undo each other's or a developer's work.
configure_release() { # OPTION...
  local settings=() option
  if [[ ! -f $release/CMakeCache.txt ]]; then
    settings=(-DCMAKE_UNITY_BUILD=ON -DSHACKLE_LAB=OFF -DSHACKLE_GAME=OFF -DSHACKLE_TESTS=OFF)
  fi
  for option; do
    if ! grep -qs "^$option:BOOL=ON" "$release/CMakeCache.txt"; then settings+=("-D$option=ON"); fi
  done
  if ((${#settings[@]} > 0)) || [[ ! -f $release/build.ninja ]]; then
    cmake -S "$root" --preset release --log-level=WARNING "${settings[@]}" >&2
  fi
}

# One job a core: Ninja's default adds two, which only makes a small machine swap.
parallel_jobs() { printf '%s\n' "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"; }

build() { # PRESET [cmake --build's flags]
  cmake --build "$root/build/$1" --parallel "$(parallel_jobs)" "${@:2}" >&2
}
