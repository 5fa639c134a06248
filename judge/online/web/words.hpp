#pragma once

#include <fmt/format.h>

#include <span>
#include <string>
#include <string_view>

#include "result/translator.hpp"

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

}  // namespace judge::web
