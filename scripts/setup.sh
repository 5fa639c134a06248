# shellcheck shell=bash
# Set-up shared by the scripts beside this file, which source it after setting $root to the
# checkout. Nothing here reads standard input, writes standard output or changes folder, and every
# failure exits 3. JUDGE_BUILD_DIR replaces build/.

build=${JUDGE_BUILD_DIR:-${root:?}/build}
[[ $build == /* ]] || build=$PWD/$build

# Holds the checkout's path, and is dated from the start of the last good build of judge.
stamp=$build/judge.stamp

build_packages=(
  g++ gcc cmake ninja-build pkg-config libboost-dev libboost-filesystem-dev libyaml-cpp-dev
  libfmt-dev libcli11-dev nlohmann-json3-dev libseccomp-dev libsodium-dev libzip-dev libpugixml-dev
  libutf8proc-dev gettext libmd4c-dev libmd4c-html0-dev libcurl4-openssl-dev libicu-dev libnats-dev libsqlite3-dev
)
test_packages=(
  libgtest-dev libgmock-dev clang libc++-dev libc++abi-dev git dpkg-dev file man-db zsh
  default-jdk-headless python3 zip nats-server chromium libjs-katex fonts-katex fonts-nanum
)

# fail CAUSE FIX
fail() {
  printf '%s\n  fix: %s\n' "$1" "$2" >&2
  exit 3
}

# locked FOLDER COMMAND...: runs COMMAND when no other set-up holds FOLDER.
locked() {
  local folder=$1
  shift
  {
    if ! flock --nonblock 9; then
      echo "Waiting for another set-up to finish..."
      flock 9 || fail "$folder: cannot be locked" "install util-linux, which has flock"
    fi
    # A daemon that the command starts must not inherit the lock.
    ("$@") 9<&-
  } 9<"$folder" </dev/null >&2 || exit 3
}

# missing_packages PACKAGE...: prints those that are not installed, on one line.
missing_packages() {
  local known package missing=()
  known=$(dpkg-query --show --showformat='<${Package} ${db:Status-Status}>' "$@" 2>/dev/null) || :
  for package; do
    [[ $known == *"<$package installed>"* ]] || missing+=("$package")
  done
  echo "${missing[*]}"
}

install_missing_packages() {
  local missing as_root=()
  read -ra missing <<<"$(missing_packages "$@")"
  ((${#missing[@]} > 0)) || return 0

  local by_hand="apt-get update && apt-get install -y --no-install-recommends ${missing[*]}"
  echo "Missing packages: ${missing[*]}"
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null || ! sudo true; then
      fail "cannot install packages without root or sudo" "as root, run: $by_hand"
    fi
    as_root=(sudo)
  fi

  local apt=(
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300
  )
  # One unreachable source fails the update, yet the others may have all that we need.
  "${apt[@]}" update || :
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" ||
    fail "the packages could not be installed" "as root, run: $by_hand"
}

# require_packages PACKAGE...: off Debian and its relatives, CMake says what is missing instead.
require_packages() {
  [[ $OSTYPE == linux* ]] || fail "judge needs Linux" "use WSL2 or Docker; see README.md"
  command -v dpkg-query >/dev/null || return 0
  locked "$root/scripts" install_missing_packages "$@"
}

# cached_setting NAME: prints its value in CMake's cache.
cached_setting() {
  sed -n "s/^$1:[A-Z]*=//p" "$build/CMakeCache.txt" 2>/dev/null || :
}

is_configured() {
  [[ -f $build/build.ninja || -f $build/Makefile ]] &&
    [[ $(cached_setting CMAKE_HOME_DIRECTORY) -ef $root ]]
}

# configure OPTION...
configure() {
  local generator=()
  if ! is_configured; then
    # CMake refuses a cache that was made before the checkout moved.
    rm -rf "$build/CMakeCache.txt" "$build/CMakeFiles"
    if command -v ninja >/dev/null; then generator=(-G Ninja); fi
  fi
  cmake -S "$root" -B "$build" "${generator[@]}" "$@" ||
    fail "$build: CMake could not configure the build" \
      "see its message above; the Debian packages needed are ${build_packages[*]}"
}

configure_with_tests() {
  configure -DBUILD_TESTING=ON -DJUDGE_WERROR=ON
}

# build_target TARGET: which must be judge, or include it.
build_target() {
  # The new stamp is dated before the compiler reads anything, so an edit during the build counts.
  rm -f "$stamp"
  echo "$root" >"$stamp.new"
  cmake --build "$build" --target "$1" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" ||
    fail "$build: the build failed" "correct the error above, or delete that folder to start again"
  mv "$stamp.new" "$stamp"
}

# in_build_folder COMMAND...: runs COMMAND with the build folder to itself.
in_build_folder() {
  if ! mkdir -p "$build" 2>/dev/null || [[ ! -w $build ]]; then
    fail "$build: cannot write there" "set JUDGE_BUILD_DIR to a folder of your own"
  fi
  locked "$build" "$@"
}

# People run judge after every edit, so this starts one process, and no build tool. Folders are
# compared too: their dates show that a file was removed or renamed.
judge_is_current() {
  local built_from changed
  [[ -x $build/bin/judge && -x $build/libexec/judge/judge-sandbox && -f $stamp ]] &&
    IFS= read -r built_from <"$stamp" && [[ $built_from == "$root" ]] &&
    changed=$(find "$root"/{CMakeLists.txt,cmake,judge} -newer "$stamp" -print -quit) &&
    [[ -z $changed ]]
} 2>/dev/null

build_judge() {
  judge_is_current && return
  is_configured || configure -DBUILD_TESTING=OFF
  build_target judge
}

build_everything() {
  configure_with_tests
  build_target all
}

install_node_modules() {
  cmp -s "$root/scripts/node/package-lock.json" "$build/node/installed.json" && return
  mkdir -p "$build/node"
  cp "$root"/scripts/node/package{,-lock}.json "$build/node"
  npm ci --prefix "$build/node" --ignore-scripts --no-audit --no-fund ||
    fail "$build/node: npm could not install Playwright and ESLint" "see its message above"
  cp "$build/node/package-lock.json" "$build/node/installed.json"
}

# Playwright and ESLint, in the build folder.
set_up_node() {
  command -v npm >/dev/null || require_packages nodejs npm
  in_build_folder install_node_modules
}

set_up_judge() {
  require_packages "${build_packages[@]}"
  in_build_folder build_judge
}

set_up_tests() {
  require_packages "${build_packages[@]}" "${test_packages[@]}"
  in_build_folder build_everything
}
