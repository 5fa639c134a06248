#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/blob.hpp"
#include "base/error.hpp"
#include "base/units.hpp"
#include "problem/location.hpp"

namespace judge {

// Arguments by the validator's name without its extension. Those under "" are for every validator.
using InputValidatorArgs = std::map<std::string, std::vector<std::string>>;

struct TestCase {
  std::string name;  // "secret/001-tiny"
  Blob input;        // path() is its file, unless the test was built in the cache
  Blob answer;
  std::vector<std::string> output_validator_args;
  InputValidatorArgs input_validator_args;

  bool is_sample() const { return name.starts_with("sample/"); }
};

// A group's tests, with those of its subgroups, are Problem::tests[first_test, end_test).
struct TestGroup {
  std::string name;  // "" for the root, "sample", "secret", "secret/small"
  std::size_t first_test = 0;
  std::size_t end_test = 0;
  std::vector<TestGroup> groups;
  // What applies to a test of this group that has no settings of its own.
  std::vector<std::string> output_validator_args;
  InputValidatorArgs input_validator_args;
};

// An input that some input validator must reject.
struct InvalidInput {
  std::string name;  // "invalid_input/empty"
  Blob input;
};

// One of the setter's solutions.
struct Solution {
  std::string name;      // "accepted/bfs.cpp"
  std::string category;  // "accepted"
  fs::path path;         // a file or a folder
  std::string language;  // the format's code for it; empty to go by the extension
  // In the format's terms: AC, WA, TLE and RTE. Each test's verdict must be permitted, and for each
  // list in `required`, some test's verdict must be in that list.
  std::vector<std::string> permitted;
  std::vector<std::vector<std::string>> required;
  // Whether the time limit must be well above its slowest run, or well below it.
  bool must_be_fast = false;
  bool must_be_slow = false;
  bool is_model = false;
  bool has_expectation = false;  // from a standard folder, or from a rule

  bool must_pass() const { return permitted == std::vector<std::string>{"AC"}; }
};

struct ProblemLimits {
  Duration time{};
  // The margins that the time limit keeps from the solutions, as factors.
  double ac_to_time_limit = 2;
  double time_limit_to_tle = 1.5;
  Duration time_resolution = std::chrono::seconds(1);
  std::uint64_t memory_mib = 2048;
  std::uint64_t output_mib = 8;
  Duration compilation_time = std::chrono::seconds(30);
  std::uint64_t compilation_memory_mib = 2048;
  // For the problem's own programs: validators and generators.
  Duration validation_time = std::chrono::seconds(60);
  std::uint64_t validation_memory_mib = 2048;
};

// Whether slower languages get more than the stated time and memory.
enum class Allowances : std::uint8_t { none, baekjoon };

// Something wrong with a problem that did not keep it from being read.
struct Fault {
  UserError error;
  bool spoils_verdicts = false;
  std::string check = "metadata";  // the one of verify's checks that reports it
  bool spoils_answers = false;     // that are made anew
};

struct Problem {
  std::string id;
  ProblemLocation location;
  std::map<std::string, std::string> names;    // by language, such as "en"
  std::map<std::string, fs::path> statements;  // by language; Markdown if there is a choice
  std::string source;                          // where it is from, with the address; may be empty
  ProblemLimits limits;
  Allowances allowances = Allowances::none;

  std::vector<TestCase> tests;  // in judging order: samples first
  TestGroup root_group;         // always holds "sample" and "secret", in that order
  std::vector<InvalidInput> invalid_inputs;

  std::vector<fs::path> input_validators;  // each a file or a folder
  std::vector<Solution> solutions;
  std::vector<Fault> faults;

  // In that language, else in English, else in any, else the id.
  std::string name(std::string_view language = "en") const;
  // Chosen in the same way; empty when there is none.
  fs::path statement(std::string_view language = "en") const;
  std::vector<TestCase> samples() const;
  // The model solution, else the first accepted one; null when there is neither.
  const Solution* main_reference() const;

  const TestGroup& sample_group() const { return root_group.groups.at(0); }
  const TestGroup& secret_group() const { return root_group.groups.at(1); }
  // Puts tests that are not on disk in their places, unless their names are taken.
  void add_tests(const std::vector<TestCase>& more);

  // Throws UserError if a verdict on this problem could be wrong: a test lacks its answer, a limit
  // is misspelt, there is no secret test. Call it before judging.
  void require_judgeable() const;
};

// The folders of solutions that imply a verdict.
std::vector<std::string> standard_categories();

// Reads an ICPC 2025-09 package, without opening its tests. Throws UserError when problem.yaml
// cannot be understood, or asks for what judge does not support.
Problem load_problem(const ProblemLocation& location);

}  // namespace judge
