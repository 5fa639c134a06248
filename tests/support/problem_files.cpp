#include "tests/support/problem_files.hpp"

#include <functional>
#include <iomanip>
#include <sstream>

#include "tests/support/files.hpp"

namespace judge::testing {

namespace fs = std::filesystem;

namespace {

std::string uuid_for(const std::string& id) {
  std::ostringstream uuid;
  uuid << "00000000-0000-4000-8000-0000" << std::hex << std::setfill('0') << std::setw(8)
       << (std::hash<std::string>{}(id)&0xffffffffU);
  return uuid.str();
}

void write_description(const fs::path& folder, const ProblemFiles& problem) {
  std::ostringstream yaml;
  yaml << "problem_format_version: 2025-09\n"
       << "name: " << problem.name << "\n"
       << "uuid: " << uuid_for(problem.id) << "\n"
       << "limits:\n"
       << "  time_limit: " << problem.time_limit_seconds << "\n"
       << "  memory: " << problem.memory_limit_mib << "\n";
  if (problem.output_limit_mib) yaml << "  output: " << *problem.output_limit_mib << "\n";
  write_text(folder / "problem.yaml", yaml.str() + problem.more_limits);
  write_text(folder / "statement/problem.en.md", problem.statement);
}

void write_tests(const fs::path& folder, const ProblemFiles& problem) {
  for (const TestFiles& test : problem.tests) {
    write_text(folder / (test.name + ".in"), test.input);
    write_text(folder / (test.name + ".ans"), test.answer);
  }
}

}  // namespace

fs::path write_package(const fs::path& parent, const ProblemFiles& problem) {
  fs::path package = parent / problem.id;
  write_description(package, problem);
  write_tests(package / "data", problem);
  return package;
}

void write_workspace_problem(const fs::path& root, const ProblemFiles& problem) {
  write_description(root / "problems" / problem.id, problem);
  write_tests(root / "testdata" / problem.id, problem);
}

}  // namespace judge::testing
