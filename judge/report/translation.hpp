// The engine speaks English, and so do JSON and all that is stored. Text is translated only as it
// is shown, by a value that the caller passes along, so each request may have its own language.
// What has no translation stays English. The Korean is in korean.cpp.
#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

namespace judge {

// The language of the user's locale, such as "ko", whether or not it is installed; else "en".
std::string user_language();

class Translator {
 public:
  explicit Translator(std::string_view language = "en") : korean_(language == "ko") {}

  std::string_view language() const { return korean_ ? "ko" : "en"; }

  // fmt::format() for a report's own words: say("Sample input {}", 2).
  template <class... Values>
  std::string say(fmt::format_string<const Values&...> english, const Values&... values) const {
    const fmt::string_view text = english;
    return fmt::vformat(phrase({text.data(), text.size()}), fmt::make_format_args(values...));
  }

  // For a finished sentence from the engine: a reason, a hint, a note, a crash's cause. The names
  // and numbers in it are kept as they are.
  std::string translate(std::string_view english) const;

 private:
  std::string_view phrase(std::string_view english) const;

  bool korean_;
};

}  // namespace judge
