// The steps of make_package(), each in the file of its name.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/yaml.hpp"
#include "setter/export/package.hpp"

namespace judge::packaging {

using Words = std::vector<std::string>;

struct Draft {
  Engine& engine;
  Problem problem;
  Package package;
  Yaml metadata;                              // the original problem.yaml, if there is one
  std::map<std::string, std::string> titles;  // for each language that has a statement
  Words shared_flags;                         // legacy: the output validator's, for every test

  std::string version() const {
    return is_for(Target::domjudge) ? "DOMjudge 9" : package.version();
  }
  bool is_for(Target target) const { return package.target == target; }
  bool has_legacy_folders() const { return is_legacy() && !package.is_draft; }
  bool is_legacy() const { return package.format == Format::legacy; }
  bool comes_from_icpc() const {
    return problem.format == Format::icpc || problem.format == Format::legacy;
  }
  void add(const std::string& name, std::string text, bool is_executable = false);
  // False, with a note, for a link that leaves the problem: its target is not ours to publish.
  bool may_copy(const fs::path& path);
  // Copies a file, or all below a folder, with the problem's constants filled in if asked.
  void copy(const fs::path& from, const std::string& to, bool fill_in_constants = false);
  void note(const std::string& part, const Message& message);
  // A note on a part that the format has no place for.
  void leave_out(const std::string& part);
  // For what the format cannot express. The fix is by default to use the other format.
  [[noreturn]] void refuse(const Message& cause, const Message& fix = {}) const;
};

// In this order.
void add_solutions(Draft& draft, const SuiteProgress& on_progress);
void add_programs(Draft& draft);
void arrange_tests(Draft& draft);
void add_tests(Draft& draft);
void add_statements(Draft& draft);
void add_metadata(Draft& draft);
void fit_to_domjudge(Draft& draft, const std::string& contest_title);

std::span<TestCase> tests_of(Problem& problem, const TestGroup& group);

// With each character that the format forbids in a path replaced.
std::string portable_path(std::string_view path);
std::string yaml_text(std::string_view text);
std::string yaml_list(const Words& words);

}  // namespace judge::packaging
