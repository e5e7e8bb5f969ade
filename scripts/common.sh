# shellcheck shell=bash disable=SC2034
# What the scripts share: the lists of packages, installing them, and building.
# Everything here reports on standard error, so that standard output is the program's alone.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Downloads are kept here, apart from any one build folder.
cache=${AISLE_CACHE:-$root/.cache}

demo_packages=(
  g++ cmake ninja-build pkgconf python3-glad
  libglfw3-dev libglm-dev libimgui-dev libxxhash-dev libstb-dev
  libfmt-dev nlohmann-json3-dev fonts-inter fonts-jetbrains-mono
  libbullet-dev librecast-dev libopenal-dev libenet-dev
  libgl1 libglx-mesa0 libgl1-mesa-dri
)
headless_packages=(xvfb xauth)
test_packages=(
  "${demo_packages[@]}" "${headless_packages[@]}"
  libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev clang git
  libbox2d-dev libgeographiclib-dev mono-mcs
  xdotool x11-xkb-utils x11-utils xclip openbox wmctrl ffmpeg
)
lint_packages=(clang-format gendarme shellcheck)
browser_packages=(chromium chromium-headless-shell firefox-esr webkit2gtk-driver)
picture_packages=(imagemagick ffmpeg xdotool faketime webp)
toolchain_packages=("${demo_packages[@]}" "${headless_packages[@]}" clang)
windows_packages=(g++-mingw-w64-x86-64-posix)
wine_packages=(wine wine64 jq imagemagick xdotool unzip "${headless_packages[@]}")
driver_packages=(weston mesa-vulkan-drivers libegl1 jq imagemagick)

say() {
  printf '%s\n' "$@" >&2
}

fail() {
  say "$@"
  exit 1
}

# install_packages NAME...: installs those that are missing, asking first if there is a terminal.
install_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    say "This is not Debian or Ubuntu, so nothing is installed for you. The build needs your" \
      "system's equivalents of these (see docs/building.md):" "  $*"
    return
  fi
  local name missing=()
  for name in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status} ' "$name" 2>/dev/null) =~ (^| )installed ]] ||
      missing+=("$name")
  done
  ((${#missing[@]} > 0)) || return 0

  say "These packages are missing:" "  ${missing[*]}"
  local by_hand="To install them yourself, run as root: apt-get install ${missing[*]}"
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -y -o DPkg::Lock::Timeout=300)
  if ((EUID != 0)); then
    command -v sudo >/dev/null || fail "There is no sudo here. $by_hand"
    apt=(sudo "${apt[@]}")
  fi
  if [[ -t 0 && -t 2 ]]; then
    local answer
    read -r -p "Install them now? [Y/n] " answer || answer=no
    [[ $answer =~ ^([Yy].*)?$ ]] || fail "Nothing was installed. $by_hand"
  fi
  # One unreachable third-party source fails the update, but need not fail the install.
  "${apt[@]}" update >&2 </dev/null || say "apt-get update failed; trying the lists at hand."
  "${apt[@]}" install --no-install-recommends "${missing[@]}" >&2 </dev/null ||
    fail "The install failed. On Ubuntu the universe component must be enabled. $by_hand"
}

# conda_install FOLDER "PACKAGE..." [ADVICE]: gives conda-forge packages a prefix of their own in the
# cache, once. The advice is for whoever has no micromamba.
conda_install() {
  [[ ! -f $cache/$1/installed ]] || return 0
  command -v micromamba >/dev/null ||
    fail "This needs $2. With micromamba on PATH it is fetched from conda-forge." "${3:-}"
  say "Installing $2 in $cache/$1."
  local packages
  read -ra packages <<<"$2"
  micromamba create --quiet --yes --prefix "$cache/$1" --override-channels -c conda-forge \
    "${packages[@]}" >&2
  touch "$cache/$1/installed"
}

# use_clang_tidy: sets $clang_tidy. From version 21 it does not search the system's headers, which
# halves its time. clang-22 has the compiler's own headers.
use_clang_tidy() {
  conda_install clang-tidy "clang-tools=22 clang-22"
  clang_tidy=$cache/clang-tidy/bin/clang-tidy
}

# build_folder PRESET
build_folder() {
  if [[ $1 == release ]]; then echo "$root/build"; else echo "$root/build-$1"; fi
}

# configure PRESET [-D...]: a new folder compiles each target as one file, which is the fastest
# way to build everything once. A folder that exists keeps its own choice.
configure() {
  local defaults=()
  [[ -f $(build_folder "$1")/CMakeCache.txt ]] || defaults=(-DCMAKE_UNITY_BUILD=ON)
  cmake -S "$root" "${defaults[@]}" --preset "$@" >&2
}

# build FOLDER [--target NAME...]
build() {
  cmake --build "$@" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}" >&2
}

# has_jolt FOLDER: says whether that build found Jolt Physics, which Debian does not package.
has_jolt() {
  grep -q '^Jolt_DIR:PATH=/' "$1/CMakeCache.txt"
}

# on_private_display COMMAND...: runs it under Xvfb with Mesa's software renderer. Without
# -noreset the server restarts whenever its last client leaves, and may refuse the next one.
on_private_display() {
  command -v xvfb-run >/dev/null || fail "This needs xvfb-run, which comes with Xvfb."
  env -u WAYLAND_DISPLAY XDG_SESSION_TYPE=x11 LIBGL_ALWAYS_SOFTWARE=1 \
    xvfb-run -a -s "-screen 0 1920x1080x24 -noreset" "$@"
}
