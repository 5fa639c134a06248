#pragma once

#include <string>

#include "contestant/add/copied_problem.hpp"
#include "engine/problem/catalogue.hpp"

namespace judge {

// Throws UserError unless a problem may be added under this id.
void require_free_id(const Catalogue& catalogue, const std::string& id, bool may_replace);

// Writes the problem among the added ones, whole or not at all. One from Baekjoon, by its address
// or else by an id that is a number, gets Baekjoon's rules where its settings name no others.
ProblemLocation store_problem(const Catalogue& catalogue, const CopiedProblem& problem,
                              bool may_replace);

}  // namespace judge
