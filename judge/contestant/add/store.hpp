#pragma once

#include <string>

#include "contestant/add/copied_problem.hpp"
#include "contestant/add/own_programs.hpp"
#include "engine/problem/catalogue.hpp"

namespace judge {

// The folder of the added problem with this id; empty when there is none.
fs::path added_folder_of(const Catalogue& catalogue, const std::string& id);

// Throws UserError unless a problem may be added under this id. That of a collection's problem
// may be taken, to contribute to it.
void require_free_id(const Catalogue& catalogue, const std::string& id, bool may_replace);

// Writes the problem among the added ones, whole or not at all. One from Baekjoon, by its address
// or else by an id that is a number, gets Baekjoon's rules where its settings name no others.
ProblemLocation store_problem(const Catalogue& catalogue, const CopiedProblem& problem,
                              const OwnPrograms& programs, bool may_replace);

// Gives an added problem these programs and settings. The rest stays as it is.
void amend_problem(const fs::path& folder, const OwnPrograms& programs, JudgeSettings settings);

}  // namespace judge
