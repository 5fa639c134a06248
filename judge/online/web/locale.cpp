#include "online/web/locale.hpp"

#include "base/message.hpp"
#include "base/text.hpp"
#include "result/translations.hpp"

namespace judge::web {

const std::vector<Locale>& locales() {
  static const std::vector<Locale> all = [] {
    // TRANSLATORS: The name of your own language, in that language, for the language switch.
    constexpr std::string_view kOwnName = message_id("English");
    std::vector<Locale> found;
    for (const std::string& language : Translations::languages()) {
      const Translations* catalogue = Translations::of(language);
      const std::string name(catalogue != nullptr ? catalogue->find(kOwnName) : kOwnName);
      found.push_back({language, name.empty() ? language : name});
    }
    return found;
  }();
  return all;
}

std::string negotiate_language(std::string_view cookie, std::string_view accept_language,
                               const std::vector<std::string>& offered) {
  if (is_one_of(cookie, offered)) return std::string(cookie);
  // Browsers list them in the order of preference.
  for (const std::string& range : split(accept_language, ',')) {
    std::string language = to_lower(trim(range.substr(0, range.find_first_of("-;"))));
    if (is_one_of(language, offered)) return language;
  }
  return "en";
}

}  // namespace judge::web
