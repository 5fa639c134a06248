#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace judge::testing {

struct TestFiles {
  std::string name;  // such as "secret/1"
  std::string input;
  std::string answer;
};

// A problem to write to disk. The default asks for the sum of two integers.
struct ProblemFiles {
  std::string id = "sum";
  std::string name = "Sum of Two";
  std::string statement = "Print the sum of two integers.\n";
  double time_limit_seconds = 2;
  int memory_limit_mib = 64;
  std::optional<int> output_limit_mib;
  std::string more_limits;  // lines for problem.yaml, with their indentation
  std::vector<TestFiles> tests = {{"sample/1", "1 2\n", "3\n"},
                                  {"secret/1", "20 22\n", "42\n"},
                                  {"secret/2", "700 77\n", "777\n"}};
};

// Writes PARENT/ID as a self-contained package, and returns that folder.
std::filesystem::path write_package(const std::filesystem::path& parent,
                                    const ProblemFiles& problem = {});

// Writes ROOT/problems/ID and ROOT/testdata/ID.
void write_workspace_problem(const std::filesystem::path& root, const ProblemFiles& problem = {});

}  // namespace judge::testing
