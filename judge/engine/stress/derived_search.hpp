#pragma once

#include <set>

#include "engine/derive/references.hpp"
#include "engine/stress/case_maker.hpp"
#include "engine/stress/counterexample.hpp"

namespace judge {

// Looks for a failure among inputs that the validator makes: small ones, then the largest unless
// the problem has them, then small ones without end.
class DerivedSearch {
 public:
  // `examples` are valid inputs.
  DerivedSearch(CaseMaker& maker, const Problem& problem, std::vector<Blob> examples,
                std::uint32_t seed);

  // Tries one more batch. Only a failure that all the references confirm is given.
  Attempt step(Grader& grader, const Limits& limits, Clock::time_point deadline);
  // When the validator has stopped giving anything new.
  bool is_exhausted() const { return fruitless_steps_ >= 3; }
  // Whether a test that came of shrinking stands as well.
  bool confirms(TestCase test);

 private:
  std::vector<TestCase> answered(const std::vector<DerivedInput>& inputs,
                                 Clock::time_point deadline);

  CaseMaker& maker_;
  References references_;
  std::vector<Blob> examples_;
  std::uint32_t seed_;
  bool lacks_largest_;
  std::size_t steps_ = 0;
  int fruitless_steps_ = 0;
  std::set<std::string> seen_;  // hashes of inputs
};

}  // namespace judge
