#pragma once

#include <map>
#include <string>

#include "tests/cli/assertions.hpp"
#include "tests/cli/levels.hpp"

namespace judge::e2e {

// Small packages, written file by file into the folder `pack`.
class PackageTest : public LevelTest {
 protected:
  using Files = std::map<std::string, std::string>;

  void pack(const Files& files) const {
    for (const auto& [name, text] : files) write("pack/" + name, text);
  }

  // Version 2025-09, with the tests of ProblemFiles.
  void pack_sum(const std::string& more_metadata = "", const std::string& more_limits = "") const {
    pack({{"problem.yaml", "problem_format_version: 2025-09\nname: Sum\nuuid: u\n" + more_metadata +
                               "\nlimits: {time_limit: 1, " + more_limits + "}\n"},
          {"statement/problem.en.md", "Add.\n"},
          {"input_validators/any.c", "int main(void) { return 42; }\n"},
          {"data/sample/1.in", "1 2\n"},
          {"data/sample/1.ans", "3\n"},
          {"data/secret/1.in", "20 22\n"},
          {"data/secret/1.ans", "42\n"}});
  }

  Report judge(const std::string& source, Arguments extra = {}) const {
    extra.insert(extra.end(), {"-p", "pack"});
    return submit("main.c", source, extra);
  }

  void shell(const std::string& script) const {
    ASSERT_TRUE(exits_with(testing::run_command({.arguments = {"/bin/sh", "-ec", script},
                                                 .folder = home(),
                                                 .environment = environment}),
                           0));
  }

  // "SEVERITY CHECK FILE: MESSAGE" for each.
  std::string findings() const {
    std::string text;
    for (const Json& finding : call_json({"verify", "pack"})["findings"].items()) {
      // These packages' programs are lax, to be short. verify_probes_test.cpp is about that.
      const std::string message = finding["message"].text();
      if (message.starts_with("no validator rejects an input with") ||
          message.ends_with("with more after it"))
        continue;
      text += finding["severity"].text() + " " + finding["check"].text() + " " +
              finding["file"].text() + ": " + finding["message"].text() + "\n";
    }
    return text;
  }
};

// A C program for an ICPC output validator. `input` and `answer` are open, and feedback(NAME) opens
// a file to write.
inline std::string c_validator(const std::string& statements) {
  return R"(#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
char path[4096], *folder;
FILE *feedback(const char *name) { return sprintf(path, "%s%s", folder, name), fopen(path, "a"); }
int main(int argc, char **argv) {
  FILE *input = fopen(argv[1], "r"), *answer = fopen(argv[2], "r");
  int a = 0, b = 0, got = 0;
  folder = argv[3];
  if (!answer || fscanf(input, "%d %d", &a, &b) != 2) return 1;
  setbuf(stdout, 0);
  )" + statements +
         "\n}\n";
}

}  // namespace judge::e2e
