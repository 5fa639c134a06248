// A plan's groups and arguments, as files for the tests folder and as they apply to a problem.
#pragma once

#include "base/file_set.hpp"
#include "engine/suite/plan.hpp"

namespace judge {

// Each test_group.yaml, by its path in the tests folder. None for a plan that sets nothing.
FileSet settings_files_of(const Plan& plan);

// Makes the problem what it would be if those files were on disk.
void take_plan_settings(Problem& problem, const Plan& plan);

// "small" for "secret/1-small".
std::string group_title_of(std::string_view group_name);

}  // namespace judge
