# shellcheck shell=bash
# What the tests need when they run. Source it after setup.sh.

# Tests fail without these.
needed_by_tests=(
  gcc g++ python3 python3-yaml clang libc++-dev libc++abi-dev file zip nats-server libjs-katex
  fonts-katex libjs-codemirror
)
# Tests skip without these. With gcc, g++ and python3, the first line makes all nine languages.
wanted_by_tests=(
  default-jdk-headless kotlin rustc golang-go nodejs pypy3
  chromium fonts-nanum git dpkg-dev man-db zsh
)

is_debian() {
  grep -qx 'ID=debian' "${OS_RELEASE:-/etc/os-release}" 2>/dev/null
}

# is_offered PACKAGE: a name that only other packages mention has no candidate.
is_offered() {
  [[ $(LC_ALL=C apt-cache policy "$1" 2>/dev/null) == *"Candidate: "[0-9]* ]]
}

# Debian has them all. Its relatives do not: Ubuntu has no chromium.
install_test_packages() {
  # First, since on a new machine this fetches the lists that is_offered reads.
  require_packages "${needed_by_tests[@]}"
  command -v apt-cache >/dev/null || return 0
  local package offered=()
  for package in "${wanted_by_tests[@]}"; do
    if is_debian || is_offered "$package"; then
      offered+=("$package")
    else
      echo "This system has no package $package, so tests that need it may be skipped." >&2
    fi
  done
  require_packages "${offered[@]}"
}
