#pragma once

// What a package leaves for its own programs to work out. prepare() does all of it; verify and show
// take the steps one by one.

#include "engine/suite/suite.hpp"

namespace judge {

// Makes the inputs and answers of Problem::missing_tests, through the cache. Throws the first
// fault.
void make_missing_tests(Engine& engine, Problem& problem, const SuiteProgress& on_progress = {});

// Makes no more than it takes for the samples to be whole.
void make_missing_samples(Engine& engine, Problem& problem, const SuiteProgress& on_progress = {});

// If the package gives none: the least that keeps its margin from the solutions that must be fast.
// Their times are cached, so the limit stays the same from call to call. Throws UserError.
void infer_time_limit(Engine& engine, Problem& problem, const SuiteProgress& on_progress = {});

}  // namespace judge
