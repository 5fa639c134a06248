#include "online/web/statements.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "online/web/pages/statement.hpp"

namespace judge::web {
namespace {

// A failure to read the file is thrown, since it may pass.
Statements::Rendered render_statement(const Problem& problem, const fs::path& file,
                                      const std::string& files_url) {
  const std::string bytes = read_file(file, kMaxStatementBytes);
  if (bytes.size() > kMaxStatementBytes)
    return {.fault = msg("it is larger than {}", format_bytes(kMaxStatementBytes))};
  try {
    const std::string text = with_constants(decode_text(bytes).text, problem.checking->constants);
    const std::string extension = to_lower(file.extension().native());
    if (extension == ".txt") return {html("<p class='as-typed'>{}</p>", text)};
    return {extension == ".md" ? markdown_as_html(text, files_url) : tex_as_html(text, files_url)};
  } catch (const UserError& error) {
    return {.fault = error.cause()};
  }
}

}  // namespace

Statements::Rendered Statements::get(const ServedProblem& served, const fs::path& file,
                                     const std::string& files_url) {
  const fs::path name = file.lexically_relative(served.problem().location.description);
  return entries_.with(served.id / name, [&](Entry& entry) {
    if (entry.problem_hash != served.hash)
      entry = {served.hash, render_statement(served.problem(), file, files_url)};
    return entry.rendered;
  });
}

}  // namespace judge::web
