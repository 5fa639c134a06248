#include "trace.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "../stand_ins/judge_derive.h"

namespace judge::derive {
namespace {

class Parser : public Reader {
 public:
  explicit Parser(std::string_view input) : input_(input) {}

  Int integer(Site& site, int decimals) override {
    const std::string digits(take(" \r\n"));
    const Int value = decimals > 0
                          ? std::llround(std::atof(digits.c_str()) * std::pow(10, decimals))
                          : std::strtoll(digits.c_str(), nullptr, 10);
    trace.push_back({site.id, site.kind, site.range, value});
    return value;
  }

  std::string token(Site& site, const Pattern& pattern, bool is_line) override {
    const std::size_t offset = at_;
    std::string_view text = take(is_line ? "\r\n" : " \r\n");
    if (pattern.source() == judge_derive::kOneCharacter) {
      text = input_.substr(offset, 1);
      at_ = offset + text.size();
    }
    trace.push_back({site.id, site.kind, site.range, std::ssize(text), offset});
    return std::string(text);
  }

  bool at_end(const Site& site) override {
    const bool ends = at_ == input_.size();
    trace.push_back({site.id, site.kind, {}, ends ? 1 : 0});
    return ends;
  }

  void separator(char character) override {
    at_ = std::min(input_.find(character, at_), input_.size() - 1) + 1;
    if (character == '\n') trace.push_back({.kind = Kind::line_end});
  }

 private:
  std::string_view take(const char* ends) {
    const std::size_t start = at_;
    at_ = std::min(input_.find_first_of(ends, at_), input_.size());
    return input_.substr(start, at_ - start);
  }

  std::string_view input_;
  std::size_t at_ = 0;
};

}  // namespace

Outcome trace_of(std::string_view input) {
  if (input.empty()) return {};
  Parser parser(input);
  // A read that goes astray, as a number's does at a colon, must not go on for ever.
  parser.max_bytes = 4 * std::ssize(input) + 100;
  return attempt(parser);
}

}  // namespace judge::derive
