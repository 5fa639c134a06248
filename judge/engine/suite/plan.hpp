// plan.yaml: what a problem's tests are made from.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/yaml.hpp"

namespace judge {

struct GeneratorCall {
  std::string generator;  // a file or folder beside the plan, perhaps without its extension
  std::vector<std::string> arguments;
  std::string where;  // "FILE:LINE"

  // With {seed} and {index} filled in. The seed comes last unless an argument holds it.
  std::vector<std::string> arguments_for(std::uint32_t seed, std::size_t index) const;
};

enum class TestKind : std::uint8_t { sample, secret, invalid };

// One test. An entry with a count gives several.
struct PlannedTest {
  TestKind kind = TestKind::secret;
  std::string name;   // "secret/007-tiny-2"
  std::string where;  // "FILE:LINE" of its entry

  std::string generator;               // empty for a literal input
  std::vector<std::string> arguments;  // all of them, the seed included
  std::string input;
  std::optional<std::string> answer;

  // The generator's command line, or "literal".
  std::string origin() const;
};

// The call of each test that has one.
std::vector<GeneratorCall> calls_of(const std::vector<PlannedTest>& tests);

struct Plan {
  std::vector<PlannedTest> tests;  // samples, secret tests, then invalid inputs
  std::vector<GeneratorCall> stress;
};

// Throws UserError. A test's seed depends on its entry's name and command and on its index alone.
Plan read_plan(const Yaml& yaml);

}  // namespace judge
