# shellcheck shell=bash disable=SC2034
# What the cross builds share. Debian's libraries are built for this machine, so a cross build
# compiles some from Debian's source packages, and takes the rest as headers.

# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

header_packages=(
  libglm-dev libxxhash-dev libstb-dev libfmt-dev nlohmann-json3-dev
)
cross_packages=(
  cmake ninja-build dpkg-dev python3-glad fonts-inter fonts-jetbrains-mono "${header_packages[@]}"
)

# source_apt ARGUMENT...: apt-get, with lists of its own, so the system's are left as they are.
source_apt() {
  local own=$cache/apt
  apt-get -q -o Dir::Etc::SourceList="$own/sources.list" -o Dir::Etc::SourceParts="$own/sources" \
    -o Dir::State::Lists="$own/lists" -o Dir::Cache="$own/cache" -o APT::Sandbox::User="$(id -un)" \
    "$@" >&2 </dev/null
}

# Turns the system's own list of archives into a list of their source packages.
list_source_packages() {
  local own=$cache/apt file
  mkdir -p "$own"/{sources,lists/partial,cache}
  : >"$own/sources.list"
  for file in /etc/apt/sources.list /etc/apt/sources.list.d/{debian,ubuntu}.{list,sources}; do
    [[ -f $file ]] || continue
    sed -E 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$file" >"$own/sources/${file##*/}"
  done
  source_apt update || say "apt-get update failed; trying the lists at hand."
}

# fetch_sources PACKAGE...: unpacks each source package as $cache/sources/PACKAGE, once.
fetch_sources() {
  local name listed=false
  for name in "$@"; do
    [[ ! -d $cache/sources/$name ]] || continue
    command -v apt-get >/dev/null ||
      fail "Unpack the source of $name as $cache/sources/$name, and run this again."
    $listed || list_source_packages
    listed=true
    local download=$cache/sources/$name.download
    rm -rf "$download"
    mkdir -p "$download"
    (cd "$download" && source_apt source --only-source "$name") ||
      fail "Cannot fetch the source package $name. Unpack its source as $cache/sources/$name."
    mv "$download"/*/ "$cache/sources/$name"
    rm -r "$download"
  done
}

# link_headers: gathers the header-only libraries in $cache/include. The system's own include
# folder cannot be used, since it also holds this machine's C library.
link_headers() {
  local name
  mkdir -p "$cache/include"
  for name in fmt glm nlohmann stb xxhash.h; do
    [[ ! -e $cache/include/$name ]] || continue
    [[ -e /usr/include/$name ]] || fail "Put the headers $name in $cache/include, and run this again."
    ln -sfn "/usr/include/$name" "$cache/include/$name"
  done
}

# use_emscripten: leaves a recent enough Emscripten on PATH.
use_emscripten() {
  local version
  version=$(emcc -dumpversion 2>/dev/null) || version=0
  ((${version%%.*} < 4)) || return 0
  conda_install emscripten emscripten=4.0.9 "Or put an emcc 4 or later on PATH, as emsdk does."
  # The Binaryen that comes with it is too old to optimise its output.
  conda_install binaryen binaryen=121
  export PATH=$cache/emscripten/bin:$PATH EM_BINARYEN_ROOT=$cache/binaryen
}
