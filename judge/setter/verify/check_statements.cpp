#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/statement/flaws.hpp"
#include "setter/verify/checks.hpp"

namespace judge {
namespace {

void check_presence(const Problem& problem, Findings& findings) {
  std::set<std::string> languages;
  for (const auto& [language, name] : problem.names) languages.insert(language);
  const bool names_must_match = problem.format == Format::icpc;
  if (!names_must_match && !problem.statements.empty()) languages.clear();
  if (problem.format == Format::plain && problem.statements.empty()) return;
  // A name that is a plain text counts as English, whatever the statement's language.
  if (languages.size() == 1 && !problem.statements.empty()) languages.clear();
  if (languages.empty() && problem.statements.empty()) languages.insert("en");
  for (const std::string& language : languages) {
    if (problem.statements.contains(language)) continue;
    // DOMjudge takes a package without one.
    const bool is_for_domjudge = problem.format == Format::legacy &&
                                 !is_folder(problem.location.description / "problem_statement");
    findings.add(is_for_domjudge ? Finding::Severity::warning : Finding::Severity::error,
                 Check::statement,
                 {display_path(problem.location.description / "statement" /
                               fmt::format("problem.{}.md", language)),
                  msg("the statement is missing"),
                  msg("write it, for each language that problem.yaml has a name in")});
  }
  for (const auto& [language, file] : problem.statements) {
    if (!trim(decode_text(Blob::of_file(file).head(64 * kKiB)).text).empty()) continue;
    findings.error(Check::statement,
                   {display_path(file), msg("the statement is empty"), msg("write it")});
  }
}

}  // namespace

void check_statements(const Problem& problem, Findings& findings) {
  check_presence(problem, findings);
  std::vector<fs::path> files = list_folder(problem.location.description / "solution");
  std::erase_if(files, [](const fs::path& file) {
    return !file.filename().native().starts_with("solution.");
  });
  for (const auto& [language, file] : problem.statements) files.push_back(file);
  for (const fs::path& file : files) {
    if (!can_render(file) || !is_file(file)) continue;
    for (const auto& [kind, error] : flaws_of(problem, file)) {
      // What only judge cannot typeset is no fault of the problem. judge booklet names it.
      if (kind == Flaw::Kind::mistake) findings.error(Check::statement, error);
      if (kind == Flaw::Kind::doubt) findings.warning(Check::statement, error);
    }
  }
}

}  // namespace judge
