#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/suite/suite.hpp"
#include "setter/generate/comparison.hpp"

namespace judge {

enum class GenerateMode : std::uint8_t { install, check };

// What generate did, or found, for one problem.
struct Generation {
  enum class Status : std::uint8_t {
    unchanged,
    updated,
    differs,  // from checking only
    no_plan,
    failed,  // and nothing was written
  };

  ProblemLocation problem;
  Status status = Status::failed;
  std::size_t samples = 0;
  std::size_t secret_tests = 0;
  std::size_t invalid_inputs = 0;
  std::vector<Difference> differences;
  std::vector<UserError> faults;
};

// Every fault of the problem is in the result. Only the judge's and the machine's are thrown.
Generation generate_tests(Engine& engine, const ProblemLocation& problem, GenerateMode mode,
                          const SuiteProgress& on_progress = {});

// Whether it has a plan, or is of a format that says how its tests are made.
bool can_generate(const ProblemLocation& problem);
UserError missing_plan(const ProblemLocation& problem);

}  // namespace judge
