#include "engine/stress/derived_search.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/hash.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

constexpr std::size_t kDerivedInABatch = 100;

}  // namespace

DerivedSearch::DerivedSearch(CaseMaker& maker, const Problem& problem, std::vector<Blob> examples,
                             std::uint32_t seed)
    : maker_(maker),
      references_(maker.engine(), problem),
      examples_(std::move(examples)),
      seed_(seed),
      lacks_largest_(std::ranges::none_of(problem.tests, &TestCase::is_derived)) {}

std::vector<TestCase> DerivedSearch::answered(const std::vector<DerivedInput>& inputs,
                                              Clock::time_point deadline) {
  std::vector<TestCase> tests;
  for (const DerivedInput& one : inputs) {
    if (!seen_.insert(hash_of(one.input)).second) continue;
    const std::string name = is_digit(one.name.front())
                                 ? fmt::format("derived case {}.{}", steps_, one.name)
                                 : "derived-" + one.name;
    tests.push_back(maker_.test_of(name, one.input, {}));
  }
  parallel_for(tests.size(), maker_.engine().jobs(), [&](std::size_t i, std::size_t lane) {
    tests[i].is_derived = (i == 0 || Clock::now() < deadline) && maker_.is_valid(tests[i], lane) &&
                          !references_.answer_derived(tests[i], lane);
  });
  std::erase_if(tests, [](const TestCase& test) { return !test.is_derived; });
  return tests;
}

Attempt DerivedSearch::step(Grader& grader, const Limits& limits, Clock::time_point deadline) {
  BackwardValidator& validator = maker_.backward_validator();
  const bool wants_largest = ++steps_ == 2 && lacks_largest_;
  std::vector<TestCase> tests = answered(
      wants_largest
          ? validator.suite(examples_)
          : validator.cases(examples_, std::uint64_t{seed_} << 32 | steps_, kDerivedInABatch),
      deadline);
  fruitless_steps_ = tests.empty() ? fruitless_steps_ + 1 : 0;

  Attempt all;
  while (all.ran < tests.size() && !all.found) {
    Attempt attempt = first_failure(grader, std::span(tests).subspan(all.ran), limits, deadline);
    all.ran += attempt.ran;
    if (!attempt.found) break;
    if (confirms(attempt.found->failure.test)) all.found = std::move(attempt.found);
  }
  return all;
}

bool DerivedSearch::confirms(TestCase test) {
  return !references_.confirm_derived(test, true, 0);
}

}  // namespace judge
