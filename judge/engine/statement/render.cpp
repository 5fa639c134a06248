#include "engine/statement/render.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/problem/formats/library_checker.hpp"
#include "engine/statement/markdown_source.hpp"

namespace judge {
namespace {

std::string kind_of(const fs::path& file) {
  return to_lower(file.extension().native());
}

std::string without_tex_comments(std::string_view tex) {
  std::string text;
  for (std::string& line : split_lines(tex)) {
    std::size_t end = 0;
    while (end < line.size() && line[end] != '%') end += line[end] == '\\' ? 2 : 1;
    if (end < line.size() && trim(line.substr(0, end)).empty()) continue;
    text += line.substr(0, end) + '\n';
  }
  return text;
}

}  // namespace

void require_bearable_size(std::string_view markup) {
  constexpr std::uint64_t kMaxMarkupBytes = 16 * kMiB;
  if (markup.size() > kMaxMarkupBytes) {
    throw UserError("", msg("it makes a page of more than {}", format_bytes(kMaxMarkupBytes)));
  }
}

bool can_render(const fs::path& file) {
  return is_one_of(kind_of(file), {".md", ".tex", ".txt"});
}

std::string statement_source(const Problem& problem, const fs::path& file) {
  const std::string bytes = read_file(file, kMaxStatementBytes);
  if (bytes.size() > kMaxStatementBytes) {
    throw UserError(display_path(file),
                    msg("it is larger than {}", format_bytes(kMaxStatementBytes)),
                    msg("make it shorter"));
  }
  std::string text = decode_text(bytes).text;
  if (problem.format == Format::library_checker)
    return library_checker::as_markdown(text, problem.checking->params);
  const Constants& constants = problem.checking->constants;
  if (kind_of(file) == ".tex") {
    for (const auto& [name, value] : constants) {
      text =
          replace_all(text, fmt::format("\\constant{{{}}}", name), fmt::format("{{{{{}}}}}", name));
    }
  }
  return with_constants(text, constants, display_path(file));
}

Html render_statement(const Problem& problem, const fs::path& file, const std::string& files_url,
                      StatementParts* parts) {
  const std::string text = statement_source(problem, file);
  if (kind_of(file) == ".txt") return html("<p class='as-typed'>{}</p>", text);
  return kind_of(file) == ".md" ? markdown_as_html(text, files_url, parts)
                                : tex_as_html(text, files_url, parts);
}

std::string published_source(const Problem& problem, const fs::path& file) {
  std::string text = statement_source(problem, file);
  if (kind_of(file) == ".txt") return text;
  return kind_of(file) == ".md" ? without_markdown_comments(text) : without_tex_comments(text);
}

}  // namespace judge
