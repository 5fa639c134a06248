#pragma once

#include <fmt/core.h>

#include <span>
#include <string>
#include <string_view>

#include "report/korean.hpp"
#include "report/translation.hpp"

namespace judge::web {

// The pages' own text, in the reader's language. translate() is for the engine's sentences.
class Words : private Translator {
 public:
  using Translator::language;
  using Translator::translate;
  using Translator::Translator;

  // What has no translation stays English.
  std::string say(std::string_view english) const;

  template <class... Values>
  std::string fill(std::string_view english, const Values&... values) const {
    return fmt::vformat(say(english), fmt::make_format_args(values...));
  }
};

// "ko" or "en", from an Accept-Language header.
std::string preferred_language(std::string_view header);

std::span<const Translation> korean_page_phrases();

}  // namespace judge::web
