// The reader for ICPC packages, legacy and 2025-09, with DOMjudge's additions.
#pragma once

#include "base/yaml.hpp"
#include "engine/problem/problem.hpp"

namespace judge::icpc {

void read_package(Problem& problem);

// What problem.yaml says that other parts of the reader need.
struct Metadata {
  Checking checking;      // as yet without its programs
  bool is_draft = false;  // 2023-07
  bool is_interactive = false;
  // A legacy package names these. In a later one they follow from its folders and groups.
  std::optional<bool> has_custom_validator;
  bool validator_gives_scores = false;
  std::vector<std::string> validator_flags;
  Yaml old_grading;  // keys of testdata.yaml, where problem.yaml once had them
};

// With a warning for each repeated key, of which problemtools takes the last. `constants` are
// filled in first. Throws UserError.
Yaml load_yaml(const fs::path& file, Problem& problem, const Constants& constants = {});

// The format has a package read as if it lacked the files with such a name, or in such a folder.
// DOMjudge does not, so a package without problem.yaml keeps them.
bool has_odd_name(const fs::path& relative);
bool ignores_odd_names(const ProblemLocation& location);
// list_folder() without those, each of which gets a warning.
std::vector<fs::path> list_part(const fs::path& folder, Problem& problem);
// The warning alone. False for a file that is not ignored.
bool is_ignored(const fs::path& path, Problem& problem);

// Each of these fills in its share of the problem.
Metadata read_metadata(const Yaml& yaml, Problem& problem);
void read_domjudge_files(Problem& problem);
void read_tests(Problem& problem, const Metadata& metadata);
void read_solutions(Problem& problem);
void read_statements(const Yaml& metadata, Problem& problem);
// The keys of problem.yaml that decide no verdict.
void check_credits(const Yaml& metadata, Problem& problem);
// Names what lies in the package to no effect.
void check_other_parts(Problem& problem);

// Old packages have Python 2 in files named .py. "python2" for such a program, else empty.
std::string old_language_of(const fs::path& program, const Problem& problem);

// test_group.yaml or testdata.yaml, over what `group` has inherited; or a test's own file.
void read_group_settings(const Yaml& yaml, const Metadata& metadata, Problem& problem,
                         TestGroup& group);
void read_test_settings(const Yaml& yaml, Problem& problem, TestCase& test);
void apply_old_grading(const Metadata& metadata, GraderRule& rule);
// A tolerance may be given twice, as for the problem and for a group. The last then counts.
void settle_tolerances(const Yaml& place, Problem& problem, const Metadata& metadata,
                       std::vector<std::string>& flags);
void check_score_rules(Problem& problem);

// What @EXPECTED_RESULTS@ and @EXPECTED_SCORE@ in a source say.
struct DomjudgeTag {
  Verdicts verdicts;
  std::optional<double> score;
  std::vector<std::string> unknown_words;
};
DomjudgeTag domjudge_tag_in(std::string_view source);
// Also for a folder's name.
std::optional<Verdict> domjudge_verdict(std::string_view name);
// The text of domjudge-problem.ini.
std::map<std::string, std::string> parse_ini(std::string_view text);

// A pattern of submissions.yaml: * stays within one name, {a,b} gives choices, and a match of a
// folder is a match of all that is in it.
bool glob_matches(std::string_view pattern, std::string_view path);

}  // namespace judge::icpc
