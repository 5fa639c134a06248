// judge.yaml holds what a problem's format has no place for. Beside a problem.yaml that is the
// allowances alone; in a plain folder it is everything but the tests.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/problem/problem.hpp"

namespace judge {

// What is absent stays as the problem has it.
struct JudgeSettings {
  std::string name, source;
  std::optional<Allowances> allowances;
  std::optional<Duration> time;
  std::optional<std::uint64_t> memory_mib;
  std::string compare;  // one of comparison_names()
  std::optional<double> tolerance;
  // Each is a file or a folder, from the problem's folder.
  std::string reference, generator, checker;

  void override_with(const JudgeSettings& other);
};

std::vector<std::string> comparison_names();

// The file may be absent. What is wrong with it goes into the problem's faults.
void read_judge_settings(Problem& problem);

// What the folder's judge.yaml says, if it has one. Throws UserError.
JudgeSettings saved_judge_settings(const fs::path& folder);

// Applies `compare` and `tolerance` to every test. Throws UserError if there is one to apply and
// the problem has a checker of its own.
void set_comparison(Problem& problem, const JudgeSettings& settings);

// Changes those lines of the folder's judge.yaml that `settings` has a value for. A checker takes
// the place of `compare` and `tolerance`. Returns the file.
fs::path save_judge_settings(const fs::path& folder, const JudgeSettings& settings);

}  // namespace judge
