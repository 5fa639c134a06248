#include "contestant/submit/save_settings.hpp"

#include "base/error.hpp"
#include "base/files.hpp"
#include "engine/problem/added.hpp"

namespace judge {

void require_settings_to_save(const JudgeSettings& given) {
  if (given.time || given.memory_mib || !given.compare.empty() || given.tolerance) return;
  throw UserError("", msg("--save-settings has nothing to save"),
                  msg("give --time-limit, --memory-limit, --compare or --tolerance with it"));
}

fs::path save_settings(const Problem& problem, const JudgeSettings& given) {
  const fs::path folder = folder_for_additions(problem);
  if (folder.empty()) {
    throw UserError(
        display_path(problem.location.description),
        msg("is a package or a zip, which judge does not change"),
        msg("leave out --save-settings, which is for added problems and plain folders"));
  }
  return save_judge_settings(folder, given);
}

}  // namespace judge
