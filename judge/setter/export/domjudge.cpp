// What DOMjudge 9 needs beyond a legacy package, and what it would pass over in one.

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "engine/statement/render.hpp"
#include "setter/booklet/pdf.hpp"
#include "setter/export/parts.hpp"

namespace judge::packaging {
namespace {

// The browser writes the time into a PDF. Digits of the same length keep every offset right.
std::string without_dates(std::string pdf) {
  constexpr std::string_view kMark = "Date (D:";
  constexpr std::string_view kFixed = "20000101120000";
  for (std::size_t at = 0; (at = pdf.find(kMark, at)) != std::string::npos;) {
    at += kMark.size();
    if (at + kFixed.size() < pdf.size()) pdf.replace(at, kFixed.size(), kFixed);
  }
  return pdf;
}

// DOMjudge typesets nothing, and shows one file.
void add_printed_statement(Draft& draft, const std::string& contest_title) {
  const Problem& problem = draft.problem;
  const fs::path statement = problem.statement();
  if (draft.package.files.contains("problem.pdf") || draft.package.files.contains("problem.html"))
    return;
  if (to_lower(statement.extension().native()) == ".pdf")
    return draft.copy(statement, "problem.pdf");
  const Programme programme{.title = contest_title, .problems = {draft.package.listing}};
  const std::string language = problem.statements.empty() || problem.statements.contains("en")
                                   ? "en"
                                   : problem.statements.begin()->first;
  Booklet booklet = make_booklet(draft.engine, programme, {.language = language});
  fs::path browser;
  try {
    browser = find_browser();
  } catch (const UserError& error) {
    draft.add("problem.html", booklet.html);
    draft.note("problem.html", msg("takes the place of a PDF, since {}", error.summary()));
  }
  if (!browser.empty())
    draft.add("problem.pdf", without_dates(print_to_pdf(browser, programme, booklet)));
  for (const Finding& finding : booklet.findings.front().all())
    draft.note(finding.where(), finding.message);
}

// PHP reads ${...} between double quotes, and nothing between single ones.
std::string ini_line(const char* key, const std::string& value) {
  return value.empty() ? ""
                       : fmt::format("{} = '{}'\n", key,
                                     join(split_words(replace_all(value, "'", "’")), " "));
}

}  // namespace

void fit_to_domjudge(Draft& draft, const std::string& contest_title) {
  PackageFiles& files = draft.package.files;
  std::vector<std::string> folders;
  for (const auto& [name, file] : files) {
    const auto depth = std::ranges::count(name, '/');
    if (name.starts_with("include/")) {
      draft.refuse(msg("the format {} cannot express files that are added to every solution",
                       draft.version()));
    }
    if (name.starts_with("output_validators/") && depth > 2) {
      draft.refuse(
          msg("the format {} cannot express a checker with folders inside it", draft.version()),
          msg("keep all its files in one folder"));
    }
    if (name.starts_with("submissions/") && depth == 3)
      folders.push_back(fs::path(name).parent_path().native() + '/');
  }
  // It finds a solution of several files by the zip's entry for their folder.
  for (const std::string& folder : folders) files[folder];
  const ListedProblem& listing = draft.package.listing;
  if (!listing.label.empty()) {
    draft.add("domjudge-problem.ini",
              ini_line("short-name", listing.label) +
                  ini_line("color", listing.rgb.empty() ? listing.color : listing.rgb));
  }
  add_printed_statement(draft, contest_title);
}

}  // namespace judge::packaging
