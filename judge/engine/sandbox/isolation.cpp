#include "engine/sandbox/isolation.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {

const std::vector<Isolation>& isolation_levels() {
  static const std::vector<Isolation> levels = {Isolation::cgroup_v2, Isolation::cgroup_v1,
                                                Isolation::namespaces, Isolation::landlock};
  return levels;
}

std::string name_of(Isolation level) {
  switch (level) {
    case Isolation::cgroup_v2:
      return "cgroup-v2";
    case Isolation::cgroup_v1:
      return "cgroup-v1";
    case Isolation::namespaces:
      return "namespaces";
    case Isolation::landlock:
      return "landlock";
    case Isolation::none:
      return "none";
  }
  return {};
}

Isolation parse_isolation(std::string_view name) {
  std::vector<std::string> names;
  std::vector<Isolation> levels = isolation_levels();
  levels.push_back(Isolation::none);
  for (const Isolation level : levels) {
    if (name_of(level) == to_lower(name)) return level;
    names.push_back(name_of(level));
  }
  throw UserError("--isolation", msg("there is no level \"{}\"", printable_line(name)),
                  suggest(name, names));
}

}  // namespace judge
