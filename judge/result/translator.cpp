#include "result/translator.hpp"

#include "base/files.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

// "ko" of "ko_KR.UTF-8".
std::string language_of(std::string_view locale) {
  return to_lower(locale.substr(0, locale.find_first_of("_-.@")));
}

}  // namespace

std::string user_language() {
  std::string locale;
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (locale.empty()) locale = environment(variable);
  }
  // As in gettext, LANGUAGE is a list of wishes that comes first, unless the locale is plain C.
  if (locale == "C" || locale == "POSIX") return "en";
  for (const std::string& wish : split(environment("LANGUAGE"), ':')) {
    std::string language = language_of(wish);
    if (!language.empty() && is_one_of(language, Translations::languages())) return language;
  }
  const std::string language = language_of(locale);
  return language.empty() || language == "c" ? "en" : language;
}

Translator::Translator(std::string_view language)
    : translations_(Translations::of(language)),
      language_(translations_ != nullptr ? language : "en") {}

std::string_view Translator::pattern_of(std::string_view id, std::uint64_t count,
                                        std::string_view english) const {
  const std::string_view translated =
      translations_ != nullptr ? translations_->find(id, count) : std::string_view();
  return translated.empty() ? english : translated;
}

std::string Translator::translate(const Message& message) const {
  if (message.kind() == Message::Kind::verbatim) return message.id();
  std::vector<std::string> values;
  values.reserve(message.values().size());
  for (const Message& value : message.values()) values.push_back(translate(value));
  const std::uint64_t count = message.kind() == Message::Kind::plural ? message.count() : 1;
  return fill_pattern(
      pattern_of(message.id(), count, count == 1 ? message.id() : message.plural_id()), values);
}

std::string Translator::fill(std::string_view id,
                             std::initializer_list<MessageValue> values) const {
  std::vector<std::string> texts;
  texts.reserve(values.size());
  for (const MessageValue& value : values) texts.push_back(translate(value.to_message()));
  return fill_pattern(pattern_of(id, 1, id), texts);
}

}  // namespace judge
