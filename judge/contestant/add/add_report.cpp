#include "contestant/add/add_report.hpp"

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "engine/problem/added.hpp"
#include "engine/problem/judge_settings.hpp"
#include "result/common.hpp"

namespace judge {

std::string format_added(const Problem& problem, const std::vector<Note>& warnings,
                         const Style& style) {
  const std::string name = problem.name() == problem.id ? "" : " " + printable_line(problem.name());
  const fs::path folder = folder_for_additions(problem);
  std::string text = fmt::format(
      "{} {}{}\n  {}\n", style.good(style.say("✓ Added")), style.accent(problem.id), name,
      style.say("samples: {} · time limit {} s · memory limit {} MiB", problem.samples().size(),
                to_seconds(problem.limits.time), problem.limits.memory_mib));
  const JudgeSettings settings = saved_judge_settings(folder);
  for (const std::string& program : {settings.reference, settings.generator, settings.checker}) {
    if (!program.empty()) text += "  " + printable_line(program) + '\n';
  }
  if (problem.location.is_collected) {
    text +=
        "  " + style.say("A collection has this problem too, and its tests count as well.") + '\n';
  }
  std::string lines_of_warnings;
  for (const Note& warning : warnings) {
    lines_of_warnings += "  " + style.warning(style.say("warning: {}", warning.text)) + '\n';
  }
  return text + fmt::format("  {}\n{}  {}\n",
                            style.dim(style.say("Kept in {}", printable(display_path(folder)))),
                            lines_of_warnings,
                            style.say("Next: {}", "judge submit " + problem.id + ".cpp"));
}

Json added_json(const Problem& problem, const std::vector<Note>& warnings) {
  return Json::object({{"id", problem.id},
                       {"name", problem.name()},
                       {"folder", folder_for_additions(problem).string()},
                       {"samples", problem.samples().size()},
                       {"time_limit", to_seconds(problem.limits.time)},
                       {"memory_limit", problem.limits.memory_mib},
                       {"warnings", notes_json(warnings)}});
}

}  // namespace judge
