#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "result/translator.hpp"

namespace judge {

// How a reader wants text: in which language, and coloured or plain. The text must already be
// printable().
class Style : public Translator {
 public:
  explicit Style(bool coloured = false, std::string_view language = "en")
      : Translator(language), coloured_(coloured) {}
  // In the user's language, and coloured on a terminal unless NO_COLOR is set or TERM is "dumb".
  static Style of_stdout();
  static Style of_stderr();

  std::string good(std::string_view text) const { return paint("1;32", text); }
  std::string bad(std::string_view text) const { return paint("1;31", text); }
  std::string warning(std::string_view text) const { return paint("1;33", text); }
  std::string accent(std::string_view text) const { return paint("36", text); }
  std::string bold(std::string_view text) const { return paint("1", text); }
  std::string dim(std::string_view text) const { return paint("2", text); }

 private:
  std::string paint(std::string_view code, std::string_view text) const;

  bool coloured_;
};

// These write at once, with no buffer. A reader that has gone away, as `head` does, is no error.
void print_out(std::string_view text);
void print_err(std::string_view text);

// Aligned columns under a heading, which is the first row. `alignment` has an 'l' or an 'r' for
// each column. The cells are plain printable text.
std::string format_table(const std::vector<std::vector<std::string>>& rows,
                         std::string_view alignment, const Style& style);

}  // namespace judge
