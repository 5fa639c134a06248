#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge {

struct LiteralTest {
  std::string name;  // gets a number if it is taken
  std::string comment;
  std::string input;
  std::string group;  // its title, in a plan that has groups
};

// The bytes of a plan with these at the end of its secret tests, or of their groups'. All other
// bytes stay as they are, comments and line ends included. An empty plan is started. Throws
// UserError, naming `file`, when the plan is written in a way that this cannot extend.
std::string with_secret_tests(std::string_view plan, const std::string& file,
                              const std::vector<LiteralTest>& tests);

}  // namespace judge
