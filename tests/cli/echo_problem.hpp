#pragma once

#include <string>

#include "tests/cli/assertions.hpp"
#include "tests/cli/shell.hpp"

namespace judge::e2e {

// The package p: print the number that is given. Its programs are in C and Python, to be quick.
class EchoProblemTest : public ShellTest {
 protected:
  EchoProblemTest() {
    describe("");
    write("p/statement/problem.en.md", "Print the number again.\n");
    write("p/submissions/accepted/echo.py", "print(input())\n");
    write("p/generators/fixed.py", "import sys\nprint(sys.argv[1])\n");
    write("p/input_validators/strict.py", R"(import re, sys
most = int(sys.argv[1]) if len(sys.argv) > 1 else {{max_n}}
text = sys.stdin.buffer.read()
sys.exit(42 if re.fullmatch(rb"[1-9][0-9]*\n", text) and int(text) <= most else 43)
)");
    plan("secret:\n  - {name: one, input: \"1\\n\"}\n  - {name: two, input: \"22\\n\"}\n");
  }

  void describe(const std::string& more) const {
    write(
        "p/problem.yaml",
        "problem_format_version: 2025-09\nname: Echo\nuuid: 11111111-2222-4333-8444-555555555555\n"
        "limits: {time_limit: 2, memory: 256}\nconstants: {max_n: 1000}\n" +
            more);
  }

  void plan(const std::string& rest) const {
    write("p/generators/plan.yaml", "version: 2\nsample:\n  - {name: 1, input: \"4\\n\"}\n" + rest);
  }

  // A line "SEVERITY CHECK: MESSAGE" for each.
  static std::string findings_of(const Report& report) {
    std::string text;
    for (const Json& one : report["findings"].items()) {
      text +=
          one["severity"].text() + ' ' + one["check"].text() + ": " + one["message"].text() + '\n';
    }
    return text;
  }

  std::string findings() const { return findings_of(call_json({"verify", "p"})); }
};

}  // namespace judge::e2e
