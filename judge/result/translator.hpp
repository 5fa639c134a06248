#pragma once

// Messages become text only as they are shown, by a value that the caller passes along, so each
// request to the server may have its own language. What has no translation stays English.

#include <string>
#include <string_view>

#include "base/message.hpp"
#include "result/translations.hpp"

namespace judge {

// The language of the user's locale, such as "ko", whether or not it has a catalogue; else "en".
std::string user_language();

class Translator {
 public:
  explicit Translator(std::string_view language = "en");

  // "en" for a language that has no catalogue.
  const std::string& language() const { return language_; }

  std::string translate(const Message& message) const;

  // translate(msg(...)), for a report's own words: say("Sample input {}", 2).
  template <class... Values>
  std::string say(MessageId<sizeof...(Values)> id, const Values&... values) const {
    return fill(id.text, {MessageValue(values)...});
  }

 private:
  std::string fill(std::string_view id, std::initializer_list<MessageValue> values) const;
  std::string_view pattern_of(std::string_view id, std::uint64_t count,
                              std::string_view english) const;

  const Translations* translations_;
  std::string language_;
};

}  // namespace judge
