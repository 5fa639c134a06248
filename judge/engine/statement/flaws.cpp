#include "engine/statement/flaws.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/problem/formats/readers.hpp"
#include "engine/statement/formulas.hpp"

namespace judge {
namespace {

// Finding a flaw's line takes a pass over the text.
constexpr std::size_t kMaxFlaws = 100;

void check_pictures(const Problem& problem, const fs::path& file, StatementParts& parts) {
  for (const std::string& name : std::set(parts.pictures.begin(), parts.pictures.end())) {
    const fs::path picture = find_picture(problem, file, name);
    const std::string shown = printable_line(name);
    if (is_url(name)) {
      parts.flaws.push_back({Flaw::Kind::unsupported, name,
                             msg("the picture {} is on the web, and is not fetched", shown),
                             msg("put it beside the statement")});
    } else if (picture.empty()) {
      // A macro of TeX's may complete the name.
      parts.flaws.push_back(
          {name.find_first_of("\\#") == std::string::npos ? Flaw::Kind::mistake
                                                          : Flaw::Kind::unsupported,
           name, msg("the picture {} is missing", shown), msg("put it beside the statement")});
    } else if (media_type_of_picture(picture).empty()) {
      parts.flaws.push_back({Flaw::Kind::unsupported, name,
                             msg("the picture {} is of a kind that browsers do not show", shown),
                             msg("convert it to SVG or PNG")});
    }
  }
}

void check_formulas(bool is_tex, StatementParts& parts) {
  for (const std::string& formula : parts.formulas) {
    const std::string shown = printable_line(trim(formula), 60);
    // In TeX, a macro or a formula within \text{} can make right what looks wrong from here.
    const Flaw::Kind kind =
        is_tex && contains(formula, "\\") ? Flaw::Kind::unsupported : Flaw::Kind::mistake;
    if (const Message fault = fault_of_formula(formula); !fault.empty()) {
      parts.flaws.push_back(
          {kind, formula, msg("the formula {} is broken: {}", shown, fault), msg("correct it")});
    } else if (const std::string command = unknown_command_in(formula); command == "\\constant") {
      const std::string name(between(formula, "\\constant{", "}"));
      parts.flaws.push_back({Flaw::Kind::mistake, formula,
                             msg("the constant {} is not defined", printable_line(name)),
                             fix_for_constant(name, {})});
    } else if (!command.empty()) {
      parts.flaws.push_back(
          {kind, formula,
           msg("the formula {} is broken: {}", shown, msg("KaTeX does not know {}", command)),
           msg("correct it")});
    }
  }
}

void check_published_text(const Problem& problem, const fs::path& file, bool is_markdown,
                          StatementParts& parts) {
  const std::string text = published_source(problem, file);
  if (!is_markdown && contains(text, "<!--")) {
    parts.flaws.push_back({Flaw::Kind::doubt, "<!--",
                           msg("this looks like a comment, but would be published"),
                           msg("remove it; in TeX, a comment starts with %")});
  }
  for (const std::string& name : constant_names_in(text)) {
    // TeX and code have double braces of their own, mostly around a letter or two.
    if (is_markdown ? trim(name).size() < 3 : !contains(name, "_") || name.find('_') < 2) continue;
    parts.flaws.push_back({is_markdown ? Flaw::Kind::mistake : Flaw::Kind::doubt,
                           "{{" + name + "}}", msg("the constant {} is not defined", name),
                           fix_for_constant(name, problem.checking->constants)});
  }
}

// The constant's braces go with its name, and leave only the first digit raised.
void check_scripts(const Problem& problem, const fs::path& file, StatementParts& parts) {
  const std::string text = decode_text(read_file(file)).text;
  for (const auto& [name, value] : problem.checking->constants) {
    for (const char* mark : {"^", "_"}) {
      const std::string typed = fmt::format("{}{{{{{}}}}}", mark, name);
      if (value.size() < 2 || value.starts_with('{') || !contains(text, typed)) continue;
      parts.flaws.push_back({Flaw::Kind::doubt, mark + value,
                             msg("in {}, the {} applies to one character only", typed, mark),
                             msg("put another pair of braces around the constant")});
    }
  }
}

}  // namespace

std::vector<PlacedFlaw> flaws_of(const Problem& problem, const fs::path& file) {
  const std::string extension = to_lower(file.extension().native());
  StatementParts parts;
  try {
    render_statement(problem, file, "", &parts);
  } catch (const UserError& error) {
    throw UserError(display_path(file), error.cause(), msg("make it shorter"));
  }
  check_pictures(problem, file, parts);
  check_formulas(extension == ".tex", parts);
  check_published_text(problem, file, extension == ".md", parts);
  if (!parts.formulas.empty()) check_scripts(problem, file, parts);
  if (parts.flaws.empty()) return {};

  std::ranges::stable_sort(parts.flaws, {}, &Flaw::kind);
  const std::string source = statement_source(problem, file);
  std::vector<PlacedFlaw> flaws;
  std::set<std::string> said;
  for (const Flaw& flaw : parts.flaws) {
    if (flaws.size() == kMaxFlaws || !said.insert(flaw.text + flaw.cause.english()).second)
      continue;
    std::string where = display_path(file);
    if (const std::size_t at = source.find(flaw.text); at != std::string::npos) {
      where +=
          fmt::format(":{}", 1 + std::ranges::count(std::string_view(source).substr(0, at), '\n'));
    }
    flaws.push_back({flaw.kind, {where, flaw.cause, flaw.fix}});
  }
  return flaws;
}

fs::path find_picture(const Problem& problem, const fs::path& statement, const std::string& name) {
  if (name.empty() || contains(name, {"\0", 1})) return {};
  for (const char* extension : {"", ".svg", ".png", ".jpg", ".jpeg", ".pdf", ".eps"}) {
    fs::path file = (statement.parent_path() / (name + extension)).lexically_normal();
    if (is_file(file) && stays_inside(file, problem.location)) return file;
  }
  return {};
}

std::string media_type_of_picture(const fs::path& file) {
  const std::string extension = to_lower(file.extension().native());
  if (extension == ".svg") return "image/svg+xml";
  if (extension == ".jpg") return "image/jpeg";
  return is_one_of(extension, {".png", ".jpeg", ".gif", ".webp"}) ? "image/" + extension.substr(1)
                                                                  : "";
}

}  // namespace judge
