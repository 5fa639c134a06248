#include "engine/sandbox/helper/landlock_rules.hpp"

#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <algorithm>

#include "engine/sandbox/helper/system.hpp"

namespace judge::helper {
namespace {

// Spelled out, since the kernel that runs judge may be newer than the headers that built it.
struct RulesetAttributes {
  std::uint64_t files, network, scopes;
};
constexpr std::uint64_t kFirstRights = (1 << 13) - 1;
constexpr std::uint64_t kMoveBetweenFolders = 1 << 13;  // version 2
constexpr std::uint64_t kTruncate = 1 << 14;            // version 3
constexpr std::uint64_t kSignalScope = 1 << 1;          // version 6

constexpr std::uint64_t kRead = LANDLOCK_ACCESS_FS_READ_FILE;
constexpr std::uint64_t kList = LANDLOCK_ACCESS_FS_READ_DIR;

std::uint64_t known_rights() {
  const int version = LandlockRules::kernel_version();
  return kFirstRights | (version >= 2 ? kMoveBetweenFolders : 0) | (version >= 3 ? kTruncate : 0);
}

bool add_rule(int ruleset, int place, std::uint64_t rights) {
  const landlock_path_beneath_attr rule{.allowed_access = rights, .parent_fd = place};
  return ::syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
}

bool add_rule(int ruleset, const char* path, std::uint64_t rights) {
  const UniqueFd place(::open(path, O_PATH | O_CLOEXEC));
  return place && add_rule(ruleset, place.get(), rights);
}

}  // namespace

int LandlockRules::kernel_version() {
  static const int version =
      check(::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION),
            "use Landlock");
  return version;
}

bool LandlockRules::can_confine_signals() {
  return kernel_version() >= 6;
}

LandlockRules::LandlockRules(const HostView& view) {
  allow("/dev/null", kRead | LANDLOCK_ACCESS_FS_WRITE_FILE);
  // Opened for reading alone, /dev/zero cannot be mapped into shared memory that no process owns.
  for (const char* device : {"/dev/zero", "/dev/random", "/dev/urandom"}) allow(device, kRead);
  for (const std::string& path : view.shown) allow_reading_around(path, view.hidden);
}

void LandlockRules::allow(const std::string& path, std::uint64_t rights) {
  UniqueFd place = open_at(AT_FDCWD, path, O_PATH);
  struct stat status {};
  check(::fstat(place.get(), &status), "examine", path);
  rules_.push_back({std::move(place), S_ISDIR(status.st_mode) ? rights : rights & ~kList});
}

void LandlockRules::allow_reading(const std::string& path) {
  allow(path, kRead | kList | LANDLOCK_ACCESS_FS_EXECUTE);
}

// A rule covers all that lies below it, so a folder that holds a hidden one is allowed piecemeal.
void LandlockRules::allow_reading_around(const std::string& path,
                                         const std::vector<std::string>& hidden) {
  if (std::ranges::count(hidden, path) > 0) return;
  if (std::ranges::none_of(hidden, [&](const auto& folder) { return is_within(folder, path); })) {
    allow_reading(path);
    return;
  }
  for (const std::string& name : names_in(path)) {
    const std::string entry = (path + "/").append(name);
    struct stat status {};
    if (::lstat(entry.c_str(), &status) == 0 && !S_ISLNK(status.st_mode)) {
      allow_reading_around(entry, hidden);
    }
  }
}

bool LandlockRules::enforce() const noexcept {
  const RulesetAttributes attributes{.files = known_rights(),
                                     .scopes = can_confine_signals() ? kSignalScope : 0};
  const UniqueFd ruleset(::syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0));
  const auto add = [&](const Rule& rule) {
    return add_rule(ruleset.get(), rule.place.get(), rule.rights);
  };
  // For /dev/stdin, when the input is a file on disk. Pipes and files in memory take no rule.
  if (ruleset) add_rule(ruleset.get(), STDIN_FILENO, kRead);
  return ruleset && std::ranges::all_of(rules_, add) &&
         add_rule(ruleset.get(), ".", attributes.files) &&
         add_rule(ruleset.get(), "/proc/self", kRead | kList) &&
         ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
         ::syscall(SYS_landlock_restrict_self, ruleset.get(), 0) == 0;
}

}  // namespace judge::helper
