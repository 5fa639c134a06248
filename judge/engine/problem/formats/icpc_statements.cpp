// The statements, and the problem's name in each one's language.

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/problem/formats/icpc.hpp"
#include "engine/problem/formats/readers.hpp"

namespace judge::icpc {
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
        if (!is_file(file) || !stays_inside(file, problem.location) || is_ignored(file, problem))
          continue;
        // DOMjudge's copy in the top folder has no language of its own.
        if (folder == package && parts.size() == 2 && !problem.statements.empty()) continue;
        problem.statements.emplace(parts.size() == 3 ? parts[1] : "en", file);
      }
    }
  }
}

// Empty when it has none, or one that only TeX can show.
std::string title_in(const fs::path& statement) {
  if (statement.extension() != ".tex") return {};
  const std::string text = decode_text(read_file(statement, 256 * kKiB)).text + '\n';
  if (const auto plain = trim(between(text, "plainproblemname:", "\n")); !plain.empty())
    return std::string(plain);
  const std::string_view title = trim(between(text, "\\problemname{", "}"));
  return contains(title, "\\") ? "" : std::string(title);
}

void take_titles(Problem& problem) {
  for (const auto& [language, file] : problem.statements) {
    if (problem.names.contains(language)) continue;
    if (const std::string title = title_in(file); !title.empty()) problem.names[language] = title;
  }
}

}  // namespace

void read_statements(const Yaml& metadata, Problem& problem) {
  find_statements(problem);
  const Yaml& name = metadata["name"];
  if (problem.format == Format::legacy) return take_titles(problem);
  if (!name) {
    take_titles(problem);
    const UserError error(metadata.where(), msg("{} is missing", "name"),
                          msg("add the problem's title"));
    return problem.names.empty() ? problem.add_error(error) : problem.add_warning(error);
  }
  if (!name.is_map()) return;
  for (const auto& [language, file] : problem.statements) {
    if (problem.names.contains(language)) continue;
    problem.add_error({name.where(),
                       msg("there is no name in {}, the language of {}", printable_line(language),
                           printable_line(file.filename().native())),
                       msg("give name one entry for each statement, and no other")});
  }
}

}  // namespace judge::icpc
