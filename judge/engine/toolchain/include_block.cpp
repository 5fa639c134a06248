#include "engine/toolchain/include_block.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace judge {
namespace {

// Whether the preprocessor may see this line end where we do not, or not where we do.
bool has_doubtful_end(std::string_view line) {
  if (line.ends_with('\r')) line.remove_suffix(1);
  return trim_end(line).ends_with('\\') || contains(line, "?\?/") || contains(line, "\r") ||
         line.find('\0') != std::string_view::npos;
}

// Yields the lines of a text as the preprocessor does: a comment is a blank, even across lines.
class LineReader {
 public:
  explicit LineReader(std::string_view text) : rest_(text) {}

  std::size_t line_number() const { return line_number_; }

  // False at the end, and at a line that takes more than this reader knows.
  bool next(std::string& code) {
    code.clear();
    bool in_comment = false;
    do {
      if (rest_.empty()) return false;
      std::string_view line = rest_.substr(0, rest_.find('\n'));
      rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
      ++line_number_;
      if (has_doubtful_end(line)) return false;
      while (!line.empty() && (in_comment || !line.starts_with("//"))) {
        if (line.starts_with(in_comment ? "*/" : "/*")) {
          in_comment = !in_comment;
          code += ' ';
          line.remove_prefix(2);
          continue;
        }
        if (!in_comment && (line.front() == '"' || line.front() == '\'')) return false;
        if (!in_comment) code += line.front();
        line.remove_prefix(1);
      }
    } while (in_comment);
    return true;
  }

 private:
  std::string_view rest_;
  std::size_t line_number_ = 0;
};

// The lines that silence Visual Studio mean nothing to GCC or its headers.
bool is_harmless(std::string_view directive) {
  const std::vector<std::string> words = split_words(replace_all(directive, "(", " ("));
  if (words.size() < 2) return false;
  return (words[0] == "define" &&
          is_one_of(words[1], {"_CRT_SECURE_NO_WARNINGS", "_CRT_SECURE_NO_DEPRECATE"})) ||
         (words[0] == "pragma" && words[1] == "warning");
}

// Empty unless the directive is `include <HEADER>` and no more.
std::string_view included_header(std::string_view directive) {
  constexpr std::string_view kInclude = "include";
  if (!directive.starts_with(kInclude)) return {};
  const std::string_view name = trim(directive.substr(kInclude.size()));
  if (!name.starts_with('<') || !name.ends_with('>')) return {};
  return name.substr(1, name.size() - 2);
}

}  // namespace

std::vector<Include> leading_includes(std::string_view text,
                                      const std::vector<std::string>& known) {
  if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
  std::vector<Include> block;
  LineReader reader(text);
  for (std::string line; block.size() < known.size() && reader.next(line);) {
    const std::string_view code = trim(line);
    if (code.empty()) continue;
    if (!code.starts_with('#')) break;
    const std::string_view directive = trim(code.substr(1));
    if (is_harmless(directive)) continue;
    const std::string_view header = included_header(directive);
    if (!is_one_of(header, known)) break;
    block.push_back({std::string(header), reader.line_number()});
  }
  return block;
}

}  // namespace judge
