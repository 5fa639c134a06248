// Parameters that several commands take, each with the function that reads it.
#pragma once

#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "engine/judging/prepare.hpp"
#include "engine/problem/judge_settings.hpp"
#include "engine/toolchain/library.hpp"
#include "engine/toolchain/source.hpp"

namespace judge {

// --json, --jobs, --no-cache, --isolation and --root.
std::vector<Parameter> common_parameters();
EngineOptions engine_options(const Arguments& arguments);

// Each command has its own `help` for these, since their defaults differ.
Parameter time_limit_parameter(std::string_view help);
Parameter memory_limit_parameter(std::string_view help);
LimitOverrides limit_overrides(const Arguments& arguments);

Parameter compare_parameter(std::string_view help);
Parameter tolerance_parameter();
// --time-limit, --memory-limit, --compare and --tolerance.
JudgeSettings given_settings(const Arguments& arguments);

// PROBLEM..., for Catalogue::select().
Parameter problems_parameter();

Parameter language_parameter();

Parameter include_parameter();
// The folders of --include, then those of $JUDGE_INCLUDE.
std::vector<fs::path> include_folders(const Arguments& arguments);
// `submissions` are those of a class.
Library library_argument(const Invocation& call, std::vector<fs::path> submissions = {});
// Library::add_to(), with a note when --include cannot apply.
void add_library(const Arguments& arguments, const Library& library, Source& source,
                 const fs::path& place);

// Reads FILE, in the language that --language names, with what it takes from the library.
Source source_argument(const Invocation& call, const Library& library);
Source source_argument(const Invocation& call);

}  // namespace judge
