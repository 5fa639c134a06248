// The parts of the reader for ICPC 2025-09 packages. Each fills in its share of a Problem whose
// location is set, and adds to its faults.
#pragma once

#include "problem/problem.hpp"

namespace judge::icpc {

// problem.yaml. Throws UserError.
void read_metadata(Problem& problem);
void read_tests(Problem& problem);
void read_solutions(Problem& problem);

// A pattern of submissions.yaml: * stays within one name, {a,b} gives choices, and a match of a
// folder is a match of all that is in it.
bool glob_matches(std::string_view pattern, std::string_view path);

}  // namespace judge::icpc
