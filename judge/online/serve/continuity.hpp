#pragma once

#include <string>

#include "online/contest/contest.hpp"
#include "online/queue/problem_set.hpp"
#include "online/store/store.hpp"

// A contest's files may be edited between two starts. These reconcile them with the database.
namespace judge::server {

// Returns the name by which this database is known to cookies and to the broker. Throws UserError
// for another contest's.
std::string bind_to_contest(Store& store, Contest& contest, const fs::path& folder);

// Keeps an extension and a freeze that has begun, and adds a warning for each edit that changes
// earlier results.
void compare_with_last_start(Store& store, Contest& contest, const ProblemSet& problems);

}  // namespace judge::server
