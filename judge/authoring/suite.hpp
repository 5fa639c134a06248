// Builds a plan's tests, without touching the problem's folders.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "authoring/workshop.hpp"

namespace judge {

struct BuiltTest : TestCase {
  TestKind kind = TestKind::secret;  // an invalid input has no answer
  std::string origin;
  std::vector<Bound> bounds;
};

// Whole only if there are no faults. Otherwise it lacks the tests that they touch.
struct Suite {
  std::vector<BuiltTest> tests;  // in the plan's order
  std::vector<SuiteFault> faults;
};

// Called from any thread, but never from two at once. `total` is 0 while programs compile.
using SuiteProgress = std::function<void(std::size_t done, std::size_t total)>;

// Generates, validates and answers each test on all lanes, rerunning only what is not in the cache.
// The result does not depend on the number of lanes.
Suite build_suite(Engine& engine, const Problem& problem, const Plan& plan,
                  const SuiteProgress& on_progress = {});

// For setters who keep generated tests out of their repository: when none of the plan's secret
// tests is on disk, builds the suite and adds it to `problem`. Throws the first fault.
void build_absent_tests(Engine& engine, Problem& problem, const SuiteProgress& on_progress = {});

}  // namespace judge
