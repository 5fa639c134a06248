// A problem's tests, their groups, and how they are scored.
#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/file_set.hpp"
#include "engine/problem/checking.hpp"

namespace judge {

// Arguments by the validator's name without its extension. Those under "" are for every validator.
using InputValidatorArgs = std::map<std::string, std::vector<std::string>>;

// What one test earns in a scoring problem.
struct TestScoring {
  // What becomes of a score that the checker gives.
  enum class Given : std::uint8_t { ignored, forbidden, allowed, required };

  Given given = Given::ignored;
  double accepted = 0;  // unless the checker says otherwise
  double rejected = 0;
  std::optional<double> max_score;
  bool is_strict = false;  // a negative score, or any on rejection, is the checker's fault
};

struct TestCase {
  std::string name;  // "secret/001-tiny"
  Blob input;        // path() is its file, unless the test was built in the cache
  Blob answer;
  std::vector<std::string> output_validator_args;
  InputValidatorArgs input_validator_args;
  std::shared_ptr<const Checking> checking;  // null for the default validator
  std::vector<std::string> arguments;        // the solution's
  FileSet files;                             // for its working folder
  TestScoring scoring;
  bool is_derived = false;            // made by running the validator backwards
  bool answer_had_mark = false;       // a UTF-8 byte order mark, which an output may then have too
  std::optional<bool> full_feedback;  // as in Evidence

  bool is_sample() const { return name.starts_with("sample/"); }
  // Whether running a solution on the input alone repeats what happens in the test.
  bool needs_only_its_input() const {
    return arguments.empty() && files.empty() &&
           (!checking || (!checking->is_dialogue() && checking->input_file.empty()));
  }
};

// What contestants are shown of a test, where that is not just its files.
struct TestDisplay {
  std::optional<Blob> input, output;
  std::optional<Blob> input_download, output_download;
  bool output_is_checked = false;  // it is NAME.out, which the checker must accept
  std::string hint;
};

struct ShownSample {
  std::string name;
  Blob input, output;
};

// How a legacy package turns the results of a group's children into one.
struct GraderRule {
  bool stops_at_rejection = true;
  bool is_custom = false;
  std::vector<std::string> flags;
  double accept_score = 1;
  double reject_score = 0;
  double lowest = -std::numeric_limits<double>::infinity();
  double highest = std::numeric_limits<double>::infinity();
};

// The same for version 2025-09 and for Polygon.
struct ScoreRule {
  enum class Aggregation : std::uint8_t { pass_fail, sum, min };

  Aggregation aggregation = Aggregation::pass_fail;
  std::optional<double> max_score;
  std::optional<double> points_per_test;
  std::vector<std::string> require_pass;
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
  std::vector<std::string> arguments;
  std::optional<bool> full_feedback;
  GraderRule grader;
  std::optional<ScoreRule> score_rule;  // none for a folder that merely organises tests
};

// An input that some input validator must reject.
struct InvalidInput {
  std::string name;  // "invalid_input/empty"
  Blob input;
  std::optional<InputValidatorArgs> input_validator_args;  // none for those of the secret tests
  std::vector<std::string> arguments;
  FileSet files;
};

// An output that the checker must accept, or must reject.
struct ExampleOutput {
  TestCase test;
  Blob output;
  bool is_valid = false;
};

// A test that the package describes but does not hold whole.
struct MissingTest {
  std::string name;
  std::vector<std::string>
      command;  // a generator and its arguments; empty if only the answer lacks
};

// A collection's test that is not whole on disk: its input is a file or a program's output, and a
// reference gives the answer if there is none.
struct UnfinishedTest {
  std::string name;
  Blob input;
  std::optional<PackageProgram> generator;
  std::optional<Blob> answer;
};

}  // namespace judge
