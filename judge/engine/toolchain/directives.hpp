// What the preprocessor directives of a C or C++ text say.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "engine/toolchain/lexer.hpp"

namespace judge {

struct Directive {
  std::string_view name;        // "include"; empty for a lone #
  std::vector<Token> operands;  // without comments

  std::string_view first_operand() const { return operands.empty() ? "" : operands[0].text; }
};

// `line` comes from Lexer::next_line(). None for a line of code.
std::optional<Directive> directive_in(const std::vector<Token>& line);

// Follows #ifdef and #ifndef. Neither branch of any other condition is known to be compiled.
class Conditionals {
 public:
  void follow(const Directive& directive);
  // Whether the lines after those directives surely reach the compiler.
  bool is_compiled() const { return doubtful_ == 0; }

 private:
  enum class Branch : std::uint8_t { taken, skipped, unknown };

  void open(Branch branch);
  Branch close();

  std::set<std::string_view> defined_ = {"ONLINE_JUDGE", "BOJ", "__GNUC__", "__linux__"};
  std::vector<Branch> open_;
  std::size_t doubtful_ = 0;  // how many of those are not taken
};

// The names in the text's `#include "..."` lines.
std::vector<std::string> quoted_includes(std::string_view text);

struct HeaderName {
  std::string name;
  bool is_quoted = false;
  std::size_t offset = 0;  // of the quote or the angle bracket before it
};

// What the text's #include lines name, themselves or by a macro that the text defines, in order.
std::vector<HeaderName> header_names(std::string_view text);

inline constexpr const char* kTestlib = "testlib.h";

struct Include {
  std::string header;
  std::size_t line = 0;
};

// The `#include <...>` lines of `known` headers that the text is certain to begin with. Only
// comments and lines that cannot affect a header may come before or between them. The block ends
// at anything else, and wherever there is doubt: a shorter block is always right. It also ends
// after
// `#include "testlib.h"`, if that is among the known ones.
std::vector<Include> leading_includes(std::string_view text, const std::vector<std::string>& known);

}  // namespace judge
