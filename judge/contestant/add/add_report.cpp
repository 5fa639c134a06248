#include "contestant/add/add_report.hpp"

#include <fmt/format.h>

#include "base/unicode.hpp"

namespace judge {

std::string format_added(const Problem& problem, const Style& style) {
  const std::string name = problem.name() == problem.id ? "" : " " + printable_line(problem.name());
  return fmt::format(
      "{} {}{}\n  {}\n  {}\n  {}\n", style.good(style.say("✓ Added")), style.accent(problem.id),
      name,
      style.say("samples: {} · time limit {} s · memory limit {} MiB", problem.tests.size(),
                to_seconds(problem.limits.time), problem.limits.memory_mib),
      style.dim(style.say("Kept in {}", printable(display_path(problem.location.description)))),
      style.say("Next: {}", "judge submit " + problem.id + ".cpp"));
}

Json added_json(const Problem& problem) {
  return Json::object({{"id", problem.id},
                       {"name", problem.name()},
                       {"folder", problem.location.description.string()},
                       {"samples", problem.tests.size()},
                       {"time_limit", to_seconds(problem.limits.time)},
                       {"memory_limit", problem.limits.memory_mib}});
}

}  // namespace judge
