// plan.yaml: what a problem's tests are made from.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/yaml.hpp"
#include "engine/problem/problem.hpp"

namespace judge {

struct GeneratorCall {
  std::string generator;  // a file or folder beside the plan, perhaps without its extension
  std::vector<std::string> arguments;
  std::string where;  // "FILE:LINE"

  // With {seed} and {index} filled in. The seed comes last unless an argument holds it.
  std::vector<std::string> arguments_for(std::uint32_t seed, std::size_t index) const;
};

// The last two are tests of the checker.
enum class TestKind : std::uint8_t { sample, secret, invalid, valid_output, invalid_output };

// One test. An entry with a count gives several.
struct PlannedTest {
  TestKind kind = TestKind::secret;
  std::string name;   // "secret/007-tiny-2"
  std::string where;  // "FILE:LINE" of its entry

  std::string generator;               // empty for a literal input
  std::vector<std::string> arguments;  // all of them, the seed included
  std::string input;
  std::optional<std::string> answer;
  std::string copied;  // the file that `input` is from, if any
  std::string output;  // for a test of the checker

  // The generator's command line, "copy FILE" or "literal".
  std::string origin() const;
};

// The call of each test that has one.
std::vector<GeneratorCall> calls_of(const std::vector<PlannedTest>& tests);

// What a plan or one of its groups passes to the problem's programs; none where it is silent.
struct PlannedArguments {
  std::optional<std::vector<std::string>> of_validators, of_checker;
};

struct PlannedGroup {
  std::string title;  // "small"
  std::string name;   // "secret/1-small", so that the folders keep the plan's order
  std::optional<std::int64_t> points;
  ScoreRule::Aggregation aggregation = ScoreRule::Aggregation::pass_fail;
  std::vector<std::string> includes;  // by name, directly or through another
  PlannedArguments arguments;         // the plan's own, unless it has others
};

struct Plan {
  std::int64_t version = 1;
  std::vector<PlannedTest> tests;  // in the order of TestKind
  std::vector<PlannedGroup> groups;
  PlannedArguments arguments;
  std::vector<GeneratorCall> stress;
  // Those of the secret tests. One with {index} stands for as many as it has tests.
  std::vector<GeneratorCall> secret_calls;
  // Those that must give several tests by their seeds alone, by the index of the first.
  std::map<std::size_t, GeneratorCall> seeded_calls;
};

// Throws UserError. A test's seed depends on its group, its entry's name and command, and its index
// alone. Without the problem, constants are not filled in and no file is copied.
Plan read_plan(const Yaml& yaml, const Problem* problem = nullptr);
Plan load_plan(const Problem& problem);

}  // namespace judge
