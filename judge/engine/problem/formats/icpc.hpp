// The reader for ICPC packages, legacy and 2025-09, with DOMjudge's additions.
#pragma once

#include "base/yaml.hpp"
#include "engine/problem/problem.hpp"

namespace judge::icpc {

void read_package(Problem& problem);

// What problem.yaml says that other parts of the reader need.
struct Metadata {
  Checking checking;  // as yet without its programs
  bool is_interactive = false;
  // A legacy package names these. In a later one they follow from its folders and groups.
  std::optional<bool> has_custom_validator;
  bool validator_gives_scores = false;
  std::vector<std::string> validator_flags;
};

// Each of these fills in its share of the problem.
Metadata read_metadata(const Yaml& yaml, Problem& problem);
void read_domjudge_files(Problem& problem);
void read_tests(Problem& problem, const Metadata& metadata);
void read_solutions(Problem& problem);

// test_group.yaml or testdata.yaml, over what `group` has inherited; or a test's own file.
void read_group_settings(const Yaml& yaml, const Metadata& metadata, Problem& problem,
                         TestGroup& group);
void read_test_settings(const Yaml& yaml, Problem& problem, TestCase& test);
void check_score_rules(Problem& problem);

// The verdicts of @EXPECTED_RESULTS@ in a source, or of a folder's name, as judge's codes.
Verdicts domjudge_expectation(std::string_view source);
std::optional<Verdict> domjudge_verdict(std::string_view name);
// The text of domjudge-problem.ini.
std::map<std::string, std::string> parse_ini(std::string_view text);

// A pattern of submissions.yaml: * stays within one name, {a,b} gives choices, and a match of a
// folder is a match of all that is in it.
bool glob_matches(std::string_view pattern, std::string_view path);

}  // namespace judge::icpc
