#pragma once

#include <string>

#include "tests/cli/harness.hpp"
#include "tests/cli/installation.hpp"

namespace judge::e2e {

// For tests of the tools around judge.
class ShellTest : public JudgeTest {
 protected:
  ShellTest() {
    environment["CHECKOUT"] = checkout();
    environment["BUILD"] = build_folder();
  }

  // Runs `script` in bash, which stops at the first failure, where and as whom judge would run.
  Outcome shell(const std::string& script, const CallOptions& options = {}) const {
    testing::Command bash = command({"bash", "-euo", "pipefail", "-c", script}, options);
    bash.arguments.front() = "/usr/bin/env";
    return testing::run_command(bash);
  }

  bool has_tool(const std::string& name) const {
    return shell("command -v " + name).exit_code == 0;
  }

  // Puts a shell script in the place of the program `name`.
  void replace_tool(const std::string& name, const std::string& body) {
    std::filesystem::permissions(write("tools/" + name, "#!/bin/sh\n" + body + "\n"),
                                 std::filesystem::perms::owner_all);
    environment["PATH"] = (home() / "tools").string() + ":" + environment["PATH"];
  }
};

}  // namespace judge::e2e
