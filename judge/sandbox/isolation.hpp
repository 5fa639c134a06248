#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

// The ways to confine a program. docs/sandbox.md says what each guarantees.
enum class Isolation : std::uint8_t { cgroup_v1, namespaces };

// Strongest first.
const std::vector<Isolation>& isolation_levels();

// The name that --isolation takes and that JSON results carry.
std::string name_of(Isolation level);

// Throws UserError, with the choices.
Isolation parse_isolation(std::string_view name);

}  // namespace judge
