// All that is kept of one submission's result.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "contestant/class/roster.hpp"
#include "engine/judging/prepare.hpp"
#include "result/result.hpp"

namespace judge {

// Either a result, or why there is none.
struct BatchResult {
  std::optional<Result> result;
  std::optional<Error> error;
  bool is_machines_fault = false;
};

// The score, or for a problem without scores the number of tests passed.
struct ClassMark {
  double points = 0;
  std::optional<double> out_of;
};

struct ClassRow {
  std::string problem, language, isolation;
  std::optional<Verdict> verdict;  // none for an unusable submission
  std::string failed_test;
  Message reason;
  std::vector<Message> choices;               // among the student's files
  std::vector<std::optional<Verdict>> tests;  // by their place in the problem
  std::optional<ClassMark> mark;              // none unless the student's program was judged
  bool has_score = false, is_perfect = false;
  bool is_guess = false;                   // another of the student's files may be the program
  std::vector<std::string> wrong_outputs;  // as in ComparedSource
  std::size_t smallest_failure = 0;        // the place of that test

  std::string code() const;
  std::size_t passed() const;

  void fields(auto& visit) {
    visit(problem, language, isolation, verdict, failed_test, reason, choices, tests, mark,
          has_score, is_perfect, is_guess, wrong_outputs, smallest_failure);
  }
};

// With the long texts, which are written out as they come.
struct Graded {
  ClassRow row;
  std::string json, feedback;

  void fields(auto& visit) { visit(row, json, feedback); }
};

// `problem` is null when none was found.
Graded graded(const BatchEntry& entry, const BatchResult& outcome, const ReadyProblem* problem);

// To two decimals at most.
std::string format_mark(double points);

}  // namespace judge
