#include "engine/problem/problem.hpp"

#include <algorithm>
#include <functional>
#include <iterator>

#include "base/in_language.hpp"
#include "base/text.hpp"
#include "base/yaml.hpp"
#include "engine/problem/added.hpp"
#include "engine/problem/formats/formats.hpp"
#include "engine/problem/formats/icpc.hpp"
#include "engine/problem/formats/readers.hpp"
#include "engine/problem/judge_settings.hpp"
#include "engine/problem/test_scoring.hpp"

namespace judge {
namespace {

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

bool PartRule::applies_to(const std::string& test_name) const {
  return tests.empty() || icpc::glob_matches(tests, test_name);
}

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

std::vector<ShownSample> Problem::shown_samples() const {
  std::vector<ShownSample> shown;
  const std::vector<TestCase> judged = samples();
  for (const TestCase& test : judged) {
    if (sample_dialogues.contains(test.name + ".interaction")) continue;
    const auto found = displays.find(test.name);
    const TestDisplay display = found == displays.end() ? TestDisplay() : found->second;
    // What an interactive sample's files hold is the interactor's secret.
    if (checking->interactor && (!display.input || !display.output)) continue;
    shown.push_back(
        {test.name, display.input.value_or(test.input), display.output.value_or(test.answer)});
  }
  for (const auto& [test_name, display] : displays) {
    if (!test_name.starts_with("sample/") || !display.input || !display.output ||
        std::ranges::count(judged, test_name, &TestCase::name) > 0)
      continue;
    const auto comes_later = [&, &own = test_name](const ShownSample& other) {
      return other.name > own;
    };
    shown.insert(std::ranges::find_if(shown, comes_later),
                 {test_name, *display.input, *display.output});
  }
  return shown;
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
  assign_test_scoring(*this);
}

void Problem::set_tests(std::vector<TestCase> all) {
  tests = std::move(all);
  const std::size_t samples =
      std::stable_partition(tests.begin(), tests.end(), std::mem_fn(&TestCase::is_sample)) -
      tests.begin();
  root_group.groups.resize(2);
  TestGroup& sample = root_group.groups[0];
  TestGroup& secret = root_group.groups[1];
  sample.name = "sample";
  secret.name = "secret";
  sample.end_test = secret.first_test = samples;
  root_group.end_test = secret.end_test = tests.size();
}

bool Problem::has_official_tests() const {
  return format != Format::collection && !is_added(location);
}

void Problem::require_judgeable() const {
  for (const Fault& fault : faults) {
    if (fault.spoils_verdicts) throw UserError(fault.error);
  }
  // These may consist of samples, and the verdict then says so.
  const bool is_domjudge_demo =
      format == Format::legacy && is_file(location.description / ".timelimit") &&
      !is_folder(location.description / "problem_statement") &&
      !is_folder(location.tests / "secret") && !is_file(location.plan_file());
  const bool is_informal = format == Format::plain || format == Format::collection;
  if ((is_informal || is_domjudge_demo) && !tests.empty()) return;
  if (format == Format::collection) {
    throw UserError(display_path(location.description),
                    msg("has no test with an answer, and no reference to make one"),
                    msg("give it samples with judge add {}", id));
  }
  if (std::ranges::all_of(tests, &TestCase::is_sample)) {
    throw UserError(display_path(location.tests / "secret"), msg("holds no tests"),
                    is_file(location.plan_file()) ? msg("make them with judge generate {}", id)
                                                  : msg("add NAME.in and NAME.ans for each test"));
  }
}

Verdicts package_verdicts() {
  return {Verdict::accepted, Verdict::wrong_answer, Verdict::time_limit_exceeded,
          Verdict::run_time_error};
}

Verdict in_format_terms(Verdict verdict) {
  const bool is_crash =
      verdict == Verdict::memory_limit_exceeded || verdict == Verdict::output_limit_exceeded;
  return is_crash ? Verdict::run_time_error : verdict;
}

std::vector<std::string> standard_categories() {
  return split_words(
      "accepted wrong_answer time_limit_exceeded run_time_error rejected brute_force");
}

TestCase Problem::new_test(const std::string& test_name) const {
  const TestGroup& top = test_name.starts_with("sample/") ? sample_group() : secret_group();
  const auto inner = std::ranges::find_if(
      top.groups, [&](const TestGroup& one) { return test_name.starts_with(one.name + '/'); });
  const TestGroup& group = inner == top.groups.end() ? top : *inner;
  return {.name = test_name,
          .output_validator_args = group.output_validator_args,
          .input_validator_args = group.input_validator_args,
          .checking = checking,
          .arguments = group.arguments,
          .full_feedback = group.full_feedback};
}

void Problem::add_unchecked(const fs::path& part, const Message& cause, const Message& fix) {
  faults.push_back(
      {.error = {display_path(part), cause, fix}, .check = Check::not_checked, .is_warning = true});
}

void Problem::add_warning(const UserError& error) {
  faults.push_back({.error = error, .is_warning = true});
}

void Problem::add_error(const UserError& error, Check check) {
  faults.push_back({.error = error, .check = check});
}

void Problem::check_encoding(const Yaml& file) {
  if (const std::optional<UserError> warning = file.encoding_warning()) add_warning(*warning);
}

Problem load_problem(const ProblemLocation& location) {
  Problem problem{.id = location.id, .location = location};
  refuse_links_that_leave(location);
  reader_for(location.description).read(problem);
  read_judge_settings(problem);
  if (!location.additions.empty()) take_additions(problem);
  return problem;
}

}  // namespace judge
