// Starts a problem from the files in share/judge/templates.
#pragma once

#include <cstdint>
#include <string>

#include "engine/problem/catalogue.hpp"

namespace judge {

enum class ProblemKind : std::uint8_t { plain, checker, interactive, scoring, grader };

// The four folders of a workspace that has problems/; else a package in `folder`, or beside the
// package that `folder` is in. Throws UserError for an id that is taken or malformed.
ProblemLocation place_new_problem(const Catalogue& catalogue, const fs::path& folder,
                                  const std::string& id);

// Writes all but the tests. Throws UserError, and leaves nothing, if one of its folders exists.
void write_new_problem(const ProblemLocation& location, ProblemKind kind);

}  // namespace judge
