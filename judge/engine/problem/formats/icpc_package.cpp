#include <algorithm>
#include <set>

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

std::vector<PackageProgram> programs_in(const fs::path& folder, Problem& problem) {
  std::vector<PackageProgram> programs;
  for (const fs::path& path : list_part(folder, problem)) {
    const bool is_program =
        !is_one_of(path.filename().native(), {"kit", "__pycache__"}) &&
        !path.native().ends_with('~') &&
        !is_one_of(to_lower(path.extension().native()), {".h", ".hpp", ".md", ".txt"});
    if (is_program) programs.push_back({path, old_language_of(path, problem)});
  }
  return programs;
}

// The folder is the program, unless all that it holds is one more folder.
std::vector<PackageProgram> program_that_is(const fs::path& folder) {
  std::vector<fs::path> entries = list_folder(folder);
  std::erase_if(entries, [](const fs::path& path) { return has_odd_name(path.filename()); });
  if (entries.empty()) return {};
  return {{entries.size() == 1 && is_folder(entries[0]) ? entries[0] : folder}};
}

void find_output_validators(Problem& problem, Metadata& metadata) {
  const fs::path& package = problem.location.description;
  Checking& checking = metadata.checking;
  std::vector<PackageProgram> programs = program_that_is(package / "output_validator");
  const std::vector<PackageProgram> of_legacy = programs_in(package / "output_validators", problem);
  if (programs.empty()) {
    programs = of_legacy;
  } else if (!of_legacy.empty() &&
             resolved(of_legacy.front().path) != resolved(programs.front().path)) {
    problem.add_warning({display_path(package / "output_validators"),
                         msg("is not used, since there is output_validator"), msg("keep one")});
  }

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
    std::ranges::move(programs_in(package / folder, problem),
                      std::back_inserter(problem.input_validators));
  }
  const std::vector<PackageProgram> graders = programs_in(package / "graders", problem);
  if (!graders.empty()) problem.grader = graders.front();
  if (graders.size() > 1) {
    problem.faults.push_back({{display_path(package / "graders"),
                               msg("holds several programs, and a problem has one grader"),
                               msg("keep one, in a folder if it has several files")},
                              true,
                              Check::programs});
  }
}

std::vector<std::string> phrases_sought_in(const std::vector<Solution>& solutions) {
  std::set<std::string> phrases;
  for (const Solution& solution : solutions) {
    for (const PartRule& rule : solution.part_rules) {
      if (!rule.message.empty()) phrases.insert(rule.message);
    }
  }
  return {phrases.begin(), phrases.end()};
}

}  // namespace

void read_package(Problem& problem) {
  const fs::path file = problem.location.description / "problem.yaml";
  const Yaml yaml = is_file(file) ? load_yaml(file, problem) : Yaml::parse("", display_path(file));
  Metadata metadata = read_metadata(yaml, problem);
  check_credits(yaml, problem);
  read_domjudge_files(problem);
  read_statements(yaml, problem);
  find_output_validators(problem, metadata);
  find_other_programs(problem);
  settle_tolerances(yaml["validator_flags"], problem, metadata, metadata.validator_flags);
  const auto checking = std::make_shared<Checking>(metadata.checking);
  problem.checking = checking;
  read_tests(problem, metadata);
  if (problem.grader && problem.format == Format::icpc &&
      problem.grading != Grading::grader_rules) {
    problem.add_warning({display_path(problem.location.description / "graders"),
                         msg("is used only by a legacy package"),
                         msg("remove it, or change problem_format_version")});
  }
  check_score_rules(problem);
  assign_test_scoring(problem);
  read_solutions(problem);
  checking->sought_phrases = phrases_sought_in(problem.solutions);
  check_other_parts(problem);
}

}  // namespace icpc
}  // namespace judge
