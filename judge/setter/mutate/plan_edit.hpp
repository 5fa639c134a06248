#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge {

struct LiteralTest {
  std::string name;  // gets a number if it is taken
  std::string comment;
  std::string input;
};

// The bytes of a plan with these at the end of its secret tests. All other bytes stay as they are,
// comments and line ends included. An empty plan is started. Throws UserError, naming `file`, when
// the plan is written in a way that this cannot extend.
std::string with_secret_tests(std::string_view plan, const std::string& file,
                              const std::vector<LiteralTest>& tests);

}  // namespace judge
