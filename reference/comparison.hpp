// Runs a problem's two reference solutions inside the test process and compares their output.
#pragma once

#include <gtest/gtest.h>

#include <set>
#include <string>

// A solution's renamed main(). It must use std::cin and std::cout, leave sync_with_stdio alone,
// keep no state between calls, and end with a return statement.
using Solution = int (*)();

class Comparison {
 public:
  Comparison(Solution model, Solution second) : model_(model), second_(second) {}

  testing::AssertionResult agree_on(const std::string& input);

  // Checks both solutions against the samples in the problem's plan.
  void expect_official_answers(const std::string& problem, int sample_count) const;

  // What agree_on() has seen, for a test to show that it covered what it meant to.
  int inputs() const { return inputs_; }
  const std::set<int>& answers() const { return answers_; }

 private:
  Solution model_;
  Solution second_;
  int inputs_ = 0;
  std::set<int> answers_;
};
