#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace judge::ctd {

struct Token {
  enum class Kind : std::uint8_t { keyword, variable, integer, real, string, symbol, end };

  Kind kind = Kind::end;
  std::string text;  // of a string, with its escapes resolved
  std::size_t line = 1;

  bool is(std::string_view word) const {
    return (kind == Kind::keyword || kind == Kind::symbol) && text == word;
  }
};

// The last is Kind::end. Throws ScriptError.
std::vector<Token> split_script(std::string_view script);

}  // namespace judge::ctd
