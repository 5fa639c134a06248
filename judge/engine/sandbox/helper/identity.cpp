#include "engine/sandbox/helper/identity.hpp"

#include <linux/capability.h>
#include <sys/syscall.h>

#include <array>

#include "engine/sandbox/helper/obstacle.hpp"
#include "engine/sandbox/helper/system.hpp"

namespace judge::helper {
namespace {

// Above the ranges that distributions and systemd hand out, and below 2^31 with any pid added.
constexpr uid_t kFirstStranger = 0x70100000;
constexpr uid_t kNobody = 65534;

// The number that `id` has outside our user namespace, if it has one.
std::optional<std::uint64_t> outside(uid_t id, const char* map_file) {
  const std::optional<std::string> map = try_read(map_file);
  if (!map) return id;  // a kernel without user namespaces
  for (const std::string& line : split(*map, '\n')) {
    const std::vector<std::string> range = split(line, ' ');
    const std::uint64_t first = leading_number(range.at(0));
    if (id >= first && id - first < leading_number(range.at(2))) {
      return leading_number(range.at(1)) + id - first;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<uid_t> choose_stranger() {
  if (::geteuid() != 0) return std::nullopt;
  for (const uid_t id : {kFirstStranger + ::getpid(), kNobody}) {
    if (outside(id, "/proc/self/uid_map") && outside(id, "/proc/self/gid_map")) return id;
  }
  if (outside(0, "/proc/self/uid_map") == 0) {
    throw Obstacle(message_id("there is no user but root to run a program as"));
  }
  return std::nullopt;  // root in name only, as under `unshare -r`
}

bool is_private(std::optional<uid_t> stranger) {
  return stranger && *stranger != kNobody;
}

bool drop_privileges(std::optional<uid_t> stranger) noexcept {
  // Raw calls: the C library's would act on the memory that is shared with the parent.
  if (stranger && (::syscall(SYS_setgroups, 0, nullptr) != 0 ||
                   ::syscall(SYS_setresgid, *stranger, *stranger, *stranger) != 0 ||
                   ::syscall(SYS_setresuid, *stranger, *stranger, *stranger) != 0)) {
    return false;
  }
  __user_cap_header_struct header{.version = _LINUX_CAPABILITY_VERSION_3};
  std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none{};
  return ::syscall(SYS_capset, &header, none.data()) == 0;
}

}  // namespace judge::helper
