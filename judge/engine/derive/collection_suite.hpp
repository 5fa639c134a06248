// A collection's problem has programs in place of most of its tests.
#pragma once

#include "engine/suite/suite.hpp"

namespace judge {

// Gives it its suite: the fixed tests, cases from each generator, and the derived tests. They come
// from the cache after the first time. Throws UserError for a problem that is broken. It does
// nothing to a problem of another format.
void build_collection_suite(Engine& engine, Problem& problem,
                            const SuiteProgress& on_progress = {});

// Whether that would take a while.
bool awaits_collection_suite(Engine& engine, const Problem& problem);

// For a rejection that comes before the suite: throws UserError if the references fail that test
// too.
void confirm_given_test(Engine& engine, const Problem& problem, TestCase test);

}  // namespace judge
