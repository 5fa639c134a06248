#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

// The ways to confine a program. docs/sandbox.md says what each guarantees.
enum class Isolation : std::uint8_t { cgroup_v2, cgroup_v1, namespaces, landlock, none };

// Whether a cgroup keeps the accounts. Otherwise they are read from each process.
constexpr bool has_cgroups(Isolation level) {
  return level == Isolation::cgroup_v2 || level == Isolation::cgroup_v1;
}

// Those that judge takes unasked, strongest first. `none` is not among them.
const std::vector<Isolation>& isolation_levels();

// The name that --isolation takes and that JSON results carry.
std::string name_of(Isolation level);

// Throws UserError, with the choices.
Isolation parse_isolation(std::string_view name);

}  // namespace judge
