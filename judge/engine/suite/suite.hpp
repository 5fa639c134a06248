// Builds a plan's tests, without touching the problem's folders.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/suite/problem_programs.hpp"

namespace judge {

struct BuiltTest : TestCase {
  TestKind kind = TestKind::secret;  // an invalid input has no answer
  std::string origin;
  std::string generator_run;  // the key of the run that made it; empty for a literal input
  bool just_generated = false;
  Blob output;  // for a test of the checker
};

// Whole only if there are no faults. Otherwise it lacks the tests that they touch.
struct Suite {
  std::vector<BuiltTest> tests;  // in the plan's order
  std::vector<SuiteFault> faults;
  FileSet other_files;  // groups' settings, and samples' dialogues
};

// Called from any thread, but never from two at once. `total` is 0 while programs compile.
using SuiteProgress = std::function<void(std::size_t done, std::size_t total)>;

// Generates, validates and answers each test on all lanes, rerunning only what is not in the cache.
// The result does not depend on the number of lanes.
Suite build_suite(Engine& engine, const Problem& problem, const Plan& plan,
                  const SuiteProgress& on_progress = {});
Suite build_suite(Engine& engine, ProblemPrograms& programs, const Problem& problem,
                  const Plan& plan, const SuiteProgress& on_progress = {});

// Many setters keep generated tests out of their repository. Then none of the plan's secret tests
// is on disk.
bool are_tests_absent(const Problem& problem, const Plan& plan);
void add_suite(Problem& problem, const Plan& plan, const Suite& suite);
// Gives the problem its plan's groups and arguments, if its tests are absent.
void take_absent_settings(Problem& problem);

// Builds the suite and adds it to `problem`, if its tests are absent. Throws the first fault.
void build_absent_tests(Engine& engine, Problem& problem, const SuiteProgress& on_progress = {});

}  // namespace judge
