#pragma once

#include "engine/problem/judge_settings.hpp"
#include "engine/problem/problem.hpp"

namespace judge {

// Throws UserError unless a limit, a comparison or a tolerance is given.
void require_settings_to_save(const JudgeSettings& given);

// Returns the file that holds them. Throws UserError for a package.
fs::path save_settings(const Problem& problem, const JudgeSettings& given);

}  // namespace judge
