// The format of Library Checker's problems: GENRE/ID/info.toml, with common/ beside the genres.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/problem/problem.hpp"
#include "engine/toolchain/source.hpp"

namespace judge::library_checker {

bool is_problem(const fs::path& folder);
void read_problem(Problem& problem);
// The same, given the text of info.toml.
void read_info(Problem& problem, std::string_view toml);

// The headers that its problems share. A copy of a problem may hold the folder itself.
fs::path common_folder(const fs::path& problem_folder);

// Whether the file is a C++ program of such a problem.
bool is_cpp_of(const fs::path& file, const ProblemLocation& problem);
// With all that it includes from the problem's folder, from common/ and from params.h. Throws
// UserError.
Source read_cpp(const fs::path& file, const Checking& checking, LanguagePtr language);

// task.md as plain Markdown, in English where it has that.
std::string as_markdown(std::string_view task, const Constants& params);

// The tests as the problem's own tool lays them out: in/NAME.in and out/NAME.out.
FileSet files_of(const Problem& problem);
// One error for each of them that is not as hash.json says. The tests must have been made.
std::vector<UserError> departures_from_hashes(const Problem& problem);

}  // namespace judge::library_checker
