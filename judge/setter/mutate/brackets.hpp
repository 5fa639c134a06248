// C and C++ tokens with their brackets paired, for editing a source.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/toolchain/lexer.hpp"

namespace judge {

struct PairedToken : Token {
  std::size_t partner = SIZE_MAX;  // of (, [ and {, and their closers: the other's index
  bool is_template_bracket = false;

  bool is_punctuation() const { return kind == Kind::symbol && !is_template_bracket; }
};

// A source's tokens, without comments, and without directives other than #define. Ranges of them
// go from `first` to just before `end`.
class PairedTokens {
 public:
  explicit PairedTokens(std::string_view source);

  std::string_view source() const { return source_; }
  std::size_t size() const { return tokens_.size(); }
  const PairedToken& token(std::size_t i) const { return tokens_[i]; }

  // These three take any index: text is empty beyond either end.
  std::string_view text(std::size_t i) const { return i < size() ? tokens_[i].text : ""; }
  std::size_t partner(std::size_t i) const { return i < size() ? tokens_[i].partner : SIZE_MAX; }
  // The next token, or the one after the brackets that this one opens.
  std::size_t after(std::size_t i) const {
    return (partner(i) == SIZE_MAX || partner(i) < i ? i : partner(i)) + 1;
  }

  std::string_view span(std::size_t first, std::size_t end) const;
  // The same on one short line, for a message.
  std::string quote(std::size_t first, std::size_t end) const;

  // Whether a statement that starts here is an assignment or a call, and not a declaration.
  bool starts_action(std::size_t i) const;
  // The ; of a statement without a body, or SIZE_MAX if it is part of a list or of a loop's head.
  std::size_t semicolon_from(std::size_t i) const;

 private:
  std::string_view source_;
  std::vector<PairedToken> tokens_;
};

}  // namespace judge
