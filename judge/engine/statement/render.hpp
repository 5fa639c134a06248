// Statements as HTML, for the server's pages and the booklet alike. They come from packages, so
// nothing in one may become markup of its own choosing.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/html.hpp"
#include "engine/problem/problem.hpp"

namespace judge {

inline constexpr std::uint64_t kMaxStatementBytes = 8 * kMiB;

// Where a statement wants its next sample, and all the rest.
inline constexpr std::string_view kNextSample = "<x-sample></x-sample>";
inline constexpr std::string_view kRemainingSamples = "<x-samples></x-samples>";

// Something in a statement that will not show as its author meant.
struct Flaw {
  enum class Kind : std::uint8_t {
    mistake,      // on any judge
    doubt,        // likely one
    unsupported,  // other systems may show it, but judge cannot
  };
  Kind kind;
  std::string text;  // a piece of the source, to find its line by
  Message cause, fix;
};

// What rendering has come across.
struct StatementParts {
  std::vector<std::string> pictures;  // as named
  std::vector<std::string> formulas;
  std::vector<Flaw> flaws;
};

// Throws UserError for over 16 MiB. A little text can stand for far more, as when it uses a long
// link many times. All of the following check this as they go.
void require_bearable_size(std::string_view markup);

// Pictures are looked for below `files_url`. Formulas become <x-equation>, for KaTeX.
Html markdown_as_html(std::string_view markdown, const std::string& files_url,
                      StatementParts* parts = nullptr);

// The part of LaTeX that statements commonly use. Other commands leave their arguments as text.
Html tex_as_html(std::string_view tex, const std::string& files_url,
                 StatementParts* parts = nullptr);

// Whether the file is Markdown, TeX or plain text.
bool can_render(const fs::path& file);

// Such a file's text, with the problem's constants filled in. Throws UserError.
std::string statement_source(const Problem& problem, const fs::path& file);

// By the file's kind. Throws UserError.
Html render_statement(const Problem& problem, const fs::path& file, const std::string& files_url,
                      StatementParts* parts = nullptr);

// That text without its comments, for a reader who gets it unrendered.
std::string published_source(const Problem& problem, const fs::path& file);

}  // namespace judge
