# shellcheck shell=bash
# Set-up shared by the scripts beside this file, which source it after setting $root to the
# checkout. Nothing here reads standard input, writes standard output or changes folder, and every
# failure exits 3. JUDGE_BUILD_DIR replaces build/.

build=${JUDGE_BUILD_DIR:-${root:?}/build}
[[ $build == /* ]] || build=$PWD/$build

# Holds the checkout's path, then whether the server was built too. It is dated from the start of
# the last good build.
stamp=$build/judge.stamp

build_packages=(
  g++ gcc cmake ninja-build pkg-config gettext libboost-dev libboost-filesystem-dev libyaml-cpp-dev
  libfmt-dev libcli11-dev nlohmann-json3-dev libseccomp-dev libsodium-dev libzip-dev libpugixml-dev
  libutf8proc-dev libmd4c-dev libmd4c-html0-dev libtomlplusplus-dev libboost-regex-dev
)
# For the online judge, which is built when it is first needed.
server_packages=(
  libcurl4-openssl-dev libicu-dev libnats-dev libsqlite3-dev libjs-katex fonts-katex libjs-codemirror
)
# For compiling the tests. test-packages.sh has those for running them.
test_build_packages=(libgtest-dev libgmock-dev python3)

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

# with_progress TITLE COMMAND...: shows one line in place of COMMAND's output, and the end of that
# output if it fails. On a terminal, the line counts a build's steps.
with_progress() {
  local title=$1 line lines=() status=0 steps='^\[ *([0-9]+(/[0-9]+|%))\]'
  shift
  printf '%s...' "$title"
  while IFS= read -r line; do
    if [[ $line == "exit status "* ]]; then
      status=${line##* }
    elif [[ ! $line =~ $steps ]]; then
      lines+=("$line")
    elif [[ -t 2 ]]; then
      printf '\r%s... %s' "$title" "${BASH_REMATCH[1]}"
    fi
  done < <("$@" 2>&1 || printf '\nexit status %s\n' "$?")
  if ((status == 0)) && [[ -t 2 ]]; then printf '\r\033[K'; else echo; fi
  if ((status != 0)); then printf '%s\n' "${lines[@]}" | tail -n 200; fi
  return "$status"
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

# update_and_install PACKAGE...: with the command in $apt.
update_and_install() {
  # One unreachable source fails the update, yet the others may have all that we need.
  "${apt[@]}" update || :
  "${apt[@]}" install -y --no-install-recommends "$@"
}

install_missing_packages() {
  local missing as_root=()
  read -ra missing <<<"$(missing_packages "$@")"
  ((${#missing[@]} > 0)) || return 0

  local by_hand="apt-get update && apt-get install -y --no-install-recommends ${missing[*]}"
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null || ! sudo true; then
      fail "cannot install packages without root or sudo" "as root, run: $by_hand"
    fi
    as_root=(sudo)
  fi

  local apt=(
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300
  )
  with_progress "Installing ${missing[*]}" update_and_install "${missing[@]}" ||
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
  local log
  if ! log=$(cmake -S "$root" -B "$build" "${generator[@]}" "$@" 2>&1); then
    echo "$log"
    fail "$build: CMake could not configure the build" \
      "see its message above; scripts/setup.sh lists the Debian packages that it needs"
  fi
}

# build_target TARGET TITLE: the target must be judge, or include it.
build_target() {
  # The new stamp is dated before the compiler reads anything, so an edit during the build counts.
  rm -f "$stamp"
  printf '%s\n' "$root" "$(cached_setting JUDGE_SERVER)" >"$stamp.new"
  with_progress "$2" \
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

# judge_is_current SERVER: SERVER is ON if the online judge is needed too, else OFF.
#
# People run judge after every edit, so this starts one process, and no build tool. Folders are
# compared too: their dates show that a file was removed or renamed.
judge_is_current() {
  local built changed
  [[ -x $build/bin/judge && -x $build/libexec/judge/judge-sandbox && -f $stamp ]] &&
    mapfile -t built <"$stamp" && [[ ${built[0]-} == "$root" ]] &&
    [[ $1 == OFF || ${built[1]-} == ON ]] &&
    changed=$(find "$root"/{CMakeLists.txt,cmake,judge} -newer "$stamp" -print -quit) &&
    [[ -z $changed ]]
} 2>/dev/null

# build_judge SERVER: a build that has the server keeps it.
build_judge() {
  judge_is_current "$1" && return
  local title="Building judge"
  if ! is_configured; then
    configure -DBUILD_TESTING=OFF "-DJUDGE_SERVER=$1"
  elif [[ $1 == ON && $(cached_setting JUDGE_SERVER) != ON ]]; then
    configure -DJUDGE_SERVER=ON
    title="Building the online judge"
  fi
  build_target judge "$title"
}

build_everything() {
  configure -DBUILD_TESTING=ON -DJUDGE_SERVER=ON -DJUDGE_WERROR=ON
  build_target all "Building judge and its tests"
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

# set_up_judge SERVER
set_up_judge() {
  local packages=("${build_packages[@]}")
  if [[ $1 == ON || $(cached_setting JUDGE_SERVER) == ON ]]; then
    packages+=("${server_packages[@]}")
  fi
  require_packages "${packages[@]}"
  in_build_folder build_judge "$1"
}

# All that it takes to compile every target.
require_development_packages() {
  require_packages "${build_packages[@]}" "${server_packages[@]}" "${test_build_packages[@]}"
}

set_up_tests() {
  require_development_packages
  in_build_folder build_everything
}
