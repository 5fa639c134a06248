#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/statement/render.hpp"
#include "setter/export/parts.hpp"
#include "setter/export/tex.hpp"

namespace judge::packaging {
namespace {

std::string folder_of(const Draft& draft) {
  return draft.has_legacy_folders() ? "problem_statement/" : "statement/";
}

std::string title_of(const Problem& problem, const std::string& language, std::string_view text) {
  if (problem.names.contains(language)) return problem.names.at(language);
  for (const std::string_view title :
       {between(text, "plainproblemname:", "\n"), between(text, "\\problemname{", "}")}) {
    if (!trim(title).empty()) return std::string(trim(title));
  }
  return problem.name(language);
}

void add_tex(Draft& draft, const std::string& language, const Tex& tex) {
  const std::string name = folder_of(draft) + "problem." + language + ".tex";
  const std::string title = join(split_words(draft.titles[language]), " ");
  const std::string escaped = tex_escaped(title);
  draft.add(name, fmt::format("{}\\problemname{{{}}}\n\n{}\n",
                              escaped == title ? "" : "%% plainproblemname: " + title + '\n',
                              escaped, trim(tex.body)));
  for (const Message& loss : tex.losses) draft.note(name, loss);
}

void add_markdown(Draft& draft, const std::string& language, const std::string& text) {
  // problemtools reads Markdown in the draft format, but cannot typeset a block of code in it.
  if (draft.has_legacy_folders() || draft.package.is_draft) {
    add_tex(draft, language, tex_from_markdown(text));
  } else {
    draft.add(folder_of(draft) + "problem." + language + ".md", text);
  }
}

std::string with_tex_constants(std::string text, const Draft& draft) {
  for (const auto& [name, value] : draft.problem.checking->constants) {
    text = replace_all(text, "\\constant{" + name + "}", value);
  }
  if (!draft.has_legacy_folders()) return text;
  return replace_all(replace_all(text, "\\nextsample", ""), "\\remainingsamples", "");
}

// Pictures, and whatever else a statement may include.
void add_neighbours(Draft& draft, const fs::path& statement) {
  const fs::path folder = statement.parent_path();
  const bool is_own_folder =
      draft.comes_from_icpc() && folder != draft.problem.location.description;
  for (const fs::path& path : list_folder(folder)) {
    const std::string name = path.filename();
    const std::string extension = to_lower(path.extension().native());
    const bool is_picture = is_one_of(extension, {".png", ".jpg", ".jpeg", ".svg", ".eps"});
    const bool is_statement = to_lower(name).starts_with("problem.") && !is_picture;
    if (is_statement || (!is_own_folder && !is_picture)) continue;
    const std::string to = folder_of(draft) + name;
    if (is_picture && draft.package.files.contains(to) &&
        draft.package.files[to].content != Blob::of_file(path)) {
      draft.note(to, msg("differs between the languages; the last is kept"));
    }
    draft.copy(path, to);
  }
}

void add_statement(Draft& draft, const std::string& language, const fs::path& file) {
  const std::string extension = to_lower(file.extension().native());
  const std::string text = extension == ".pdf" ? "" : decode_text(read_file(file)).text;
  const std::string name = folder_of(draft) + "problem." + language + extension;
  if (extension == ".html") {
    draft.copy(file, "problem.html");
    draft.note("problem.html", msg("only DOMjudge shows a statement in HTML"));
    return;
  }
  draft.titles[language] = title_of(draft.problem, language, text);
  add_neighbours(draft, file);
  if (extension == ".pdf") {
    draft.copy(file, name);
  } else if (extension == ".md") {
    add_markdown(draft, language, statement_source(draft.problem, file));
  } else if (extension != ".tex") {
    add_markdown(draft, language, "    " + replace_all(trim_end(text), "\n", "\n    ") + '\n');
  } else if (draft.problem.format == Format::polygon) {
    add_tex(draft, language, tex_from_polygon(text));
  } else {
    draft.add(name, with_tex_constants(text, draft));
  }
}

// DOMjudge shows the PDF in the package's top folder.
void add_pdf(Draft& draft) {
  const fs::path& package = draft.problem.location.description;
  std::vector<fs::path> choices = {package / "problem.pdf", package / "statement/problem.en.pdf",
                                   package / "problem_statement/problem.en.pdf",
                                   package / "problem_statement/problem.pdf",
                                   package / "statements/.pdf/english/problem.pdf"};
  for (const fs::path& folder : list_folder(package / "statements/.pdf")) {
    choices.push_back(folder / "problem.pdf");
  }
  for (const fs::path& file : choices) {
    if (!is_file(file)) continue;
    draft.copy(file, "problem.pdf");
    return;
  }
}

}  // namespace

void add_statements(Draft& draft) {
  for (const auto& [language, file] : draft.problem.statements) {
    if (!is_file(file) || !draft.may_copy(file)) continue;
    add_statement(draft, portable_path(replace_all(language, "/", "-")), file);
  }
  add_pdf(draft);
  if (!draft.titles.empty()) return;
  draft.titles["en"] = draft.problem.name();
  add_markdown(draft, "en", "This problem has no statement.\n");
  draft.note(folder_of(draft), msg("holds a placeholder, since the format requires a statement"));
}

}  // namespace judge::packaging
