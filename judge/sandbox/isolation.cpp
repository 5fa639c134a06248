#include "sandbox/isolation.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {

const std::vector<Isolation>& isolation_levels() {
  static const std::vector<Isolation> levels = {Isolation::cgroup_v1, Isolation::namespaces};
  return levels;
}

std::string name_of(Isolation level) {
  switch (level) {
    case Isolation::cgroup_v1:
      return "cgroup-v1";
    case Isolation::namespaces:
      return "namespaces";
  }
  return {};
}

Isolation parse_isolation(std::string_view name) {
  std::vector<std::string> names;
  for (const Isolation level : isolation_levels()) {
    if (name_of(level) == to_lower(name)) return level;
    names.push_back(name_of(level));
  }
  throw UserError("--isolation", "there is no level \"" + printable_line(name) + '"',
                  suggest(name, names));
}

}  // namespace judge
