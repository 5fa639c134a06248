#include <algorithm>

#include "base/text.hpp"
#include "engine/problem/formats/icpc.hpp"
#include "engine/problem/formats/readers.hpp"
#include "engine/problem/test_scoring.hpp"

namespace judge {

bool is_surely_icpc_package(const fs::path& folder) {
  return is_file(folder / "problem.yaml") || is_file(folder / "domjudge-problem.ini");
}

bool is_icpc_package(const fs::path& folder) {
  return is_surely_icpc_package(folder) ||
         (is_folder(folder / "data/secret") && !is_polygon_package(folder));
}

namespace icpc {
namespace {

void find_statements(Problem& problem) {
  const fs::path& package = problem.location.description;
  for (const fs::path& folder : {package / "statement", package / "problem_statement", package}) {
    const std::vector<fs::path> files = list_folder(folder);
    for (const char* extension : {"md", "tex", "txt", "html", "pdf"}) {
      for (const fs::path& file : files) {
        const std::vector<std::string> parts = split(file.filename().native(), '.');
        if (parts.size() < 2 || parts.size() > 3) continue;
        if (to_lower(parts.front()) != "problem" || to_lower(parts.back()) != extension) continue;
        if (!is_file(file) || !stays_inside(file, problem.location)) continue;
        problem.statements.emplace(parts.size() == 3 ? parts[1] : "en", file);
      }
    }
  }
}

std::vector<PackageProgram> programs_in(const fs::path& folder) {
  std::vector<PackageProgram> programs;
  for (const fs::path& path : list_folder(folder)) {
    const bool is_program =
        !is_one_of(path.filename().native(), {"kit", "__pycache__"}) &&
        !path.native().ends_with('~') &&
        !is_one_of(to_lower(path.extension().native()), {".h", ".hpp", ".md", ".txt"});
    if (is_program) programs.push_back({path});
  }
  return programs;
}

// The folder is the program, unless all that it holds is one more folder.
std::vector<PackageProgram> program_that_is(const fs::path& folder) {
  const std::vector<fs::path> entries = list_folder(folder);
  if (entries.empty()) return {};
  return {{entries.size() == 1 && is_folder(entries[0]) ? entries[0] : folder}};
}

void find_output_validators(Problem& problem, Metadata& metadata) {
  const fs::path& package = problem.location.description;
  Checking& checking = metadata.checking;
  std::vector<PackageProgram> programs = program_that_is(package / "output_validator");
  if (programs.empty()) programs = programs_in(package / "output_validators");

  const bool needs_one =
      metadata.has_custom_validator.value_or(metadata.is_interactive || checking.max_passes > 1);
  const std::string where = display_path(
      package / (problem.format == Format::legacy ? "output_validators" : "output_validator"));
  if (needs_one && programs.empty()) {
    problem.faults.push_back({{where, msg("holds no program, though problem.yaml needs one"),
                               msg("add the validator, or change the problem's type")},
                              true,
                              Check::programs});
  } else if (metadata.has_custom_validator == false && !programs.empty()) {
    problem.faults.push_back(
        {{where, msg("is not used, since problem.yaml asks for the default validator"),
          msg("add validation: custom, or remove the folder")},
         false,
         Check::programs});
  } else if (metadata.is_interactive && programs.size() > 1) {
    problem.faults.push_back(
        {{where, msg("holds several programs, and only one can talk to a solution"),
          msg("keep one, in a folder if it has several files")},
         true,
         Check::programs});
  } else if (metadata.is_interactive) {
    checking.interactor = programs.at(0);
  } else {
    checking.checkers = programs;
  }
}

void find_other_programs(Problem& problem) {
  const fs::path& package = problem.location.description;
  for (const char* folder : {"input_validators", "input_format_validators"}) {
    std::ranges::move(programs_in(package / folder), std::back_inserter(problem.input_validators));
  }
  if (const auto graders = programs_in(package / "graders"); !graders.empty()) {
    problem.grader = graders.front();
  }
  if (is_folder(package / "static_validator")) {
    problem.add_unchecked(package / "static_validator", msg("static validators are not run"),
                          msg("check it with another tool"));
  }
  if (const fs::path file = problem.location.generators / "generators.yaml"; is_file(file)) {
    problem.add_unchecked(
        file, msg("BAPCtools' generators are not run, so the tests are taken as they are"),
        msg("check it with bt generate, or write a plan.yaml"));
  }
}

}  // namespace

void read_package(Problem& problem) {
  const fs::path file = problem.location.description / "problem.yaml";
  Metadata metadata = read_metadata(
      is_file(file) ? Yaml::load(file) : Yaml::parse("", display_path(file)), problem);
  read_domjudge_files(problem);
  find_statements(problem);
  find_output_validators(problem, metadata);
  find_other_programs(problem);
  problem.checking = std::make_shared<Checking>(metadata.checking);
  read_tests(problem, metadata);
  check_score_rules(problem);
  assign_test_scoring(problem);
  read_solutions(problem);
}

}  // namespace icpc
}  // namespace judge
