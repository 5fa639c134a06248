#include "problem/problem.hpp"

#include <algorithm>
#include <iterator>

#include "base/text.hpp"
#include "problem/icpc.hpp"
#include "problem/judge_settings.hpp"

namespace judge {
namespace {

template <class T>
T in_language(const std::map<std::string, T>& versions, std::string_view language, T fallback) {
  for (const std::string_view choice : {language, std::string_view("en")}) {
    if (auto found = versions.find(std::string(choice)); found != versions.end()) {
      return found->second;
    }
  }
  return versions.empty() ? std::move(fallback) : versions.begin()->second;
}

void refuse_unsupported_parts(const fs::path& package) {
  const struct {
    const char *folder, *what;
  } parts[] = {{"output_validator", "custom output validators"},
               {"output_validators", "custom output validators"},
               {"static_validator", "static validators"},
               {"graders", "graders"},
               {"include", "files included in each submission"}};
  for (const auto& part : parts) {
    if (list_folder(package / part.folder).empty()) continue;
    throw UserError(display_path(package / part.folder),
                    std::string(part.what) + " are not supported yet",
                    "remove the folder, if comparing tokens with the answer is enough");
  }
}

void find_statements(Problem& problem) {
  const std::vector<fs::path> files = list_folder(problem.location.description / "statement");
  for (const char* extension : {"md", "tex", "pdf"}) {
    for (const fs::path& file : files) {
      const std::vector<std::string> parts = split(file.filename().native(), '.');
      if (parts.size() < 2 || parts.size() > 3) continue;
      if (to_lower(parts.front()) != "problem" || to_lower(parts.back()) != extension) continue;
      problem.statements.emplace(parts.size() == 3 ? parts[1] : "en", file);
    }
  }
}

void find_input_validators(Problem& problem) {
  for (const fs::path& path : list_folder(problem.location.description / "input_validators")) {
    const bool is_program =
        path.filename() != "kit" && !path.native().ends_with('~') &&
        !is_one_of(to_lower(path.extension().native()), {".h", ".hpp", ".md", ".txt"});
    if (is_program) problem.input_validators.push_back(path);
  }
}

// Paths compare folder by folder, as the reader lists them, and "sample" comes before "secret".
fs::path place_of(const TestCase& test) {
  return test.name;
}

void find_range(TestGroup& group, const std::vector<TestCase>& tests) {
  const auto is_member = [&](const TestCase& t) { return t.name.starts_with(group.name + "/"); };
  const auto first = std::ranges::upper_bound(tests, fs::path(group.name), {}, place_of);
  group.first_test = first - tests.begin();
  group.end_test = std::find_if_not(first, tests.end(), is_member) - tests.begin();
  for (TestGroup& child : group.groups) find_range(child, tests);
}

}  // namespace

std::string Problem::name(std::string_view language) const {
  return in_language(names, language, id);
}

fs::path Problem::statement(std::string_view language) const {
  return in_language(statements, language, fs::path());
}

std::vector<TestCase> Problem::samples() const {
  std::vector<TestCase> found;
  std::ranges::copy_if(tests, std::back_inserter(found), &TestCase::is_sample);
  return found;
}

const Solution* Problem::main_reference() const {
  auto found = std::ranges::find_if(solutions, &Solution::is_model);
  if (found == solutions.end()) {
    found = std::ranges::find(solutions, "accepted", &Solution::category);
  }
  return found == solutions.end() ? nullptr : &*found;
}

void Problem::add_tests(const std::vector<TestCase>& more) {
  tests.insert(tests.end(), more.begin(), more.end());
  std::ranges::stable_sort(tests, {}, place_of);
  const auto same_name = [](const TestCase& a, const TestCase& b) { return a.name == b.name; };
  tests.erase(std::unique(tests.begin(), tests.end(), same_name), tests.end());
  root_group.end_test = tests.size();
  for (TestGroup& group : root_group.groups) find_range(group, tests);
}

void Problem::require_judgeable() const {
  for (const Fault& fault : faults) {
    if (fault.spoils_verdicts) throw UserError(fault.error);
  }
  if (std::ranges::all_of(tests, &TestCase::is_sample)) {
    throw UserError(display_path(location.tests / "secret"), "holds no tests",
                    is_file(location.plan_file()) ? "make them with judge generate " + id
                                                  : "add NAME.in and NAME.ans for each test");
  }
}

std::vector<std::string> standard_categories() {
  return split_words(
      "accepted wrong_answer time_limit_exceeded run_time_error rejected brute_force");
}

Problem load_problem(const ProblemLocation& location) {
  Problem problem{.id = location.id, .location = location};
  icpc::read_metadata(problem);
  read_judge_settings(problem);
  refuse_unsupported_parts(location.description);
  find_statements(problem);
  find_input_validators(problem);
  icpc::read_tests(problem);
  icpc::read_solutions(problem);
  return problem;
}

}  // namespace judge
