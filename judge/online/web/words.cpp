#include "online/web/words.hpp"

#include <unordered_map>

#include "base/text.hpp"

namespace judge::web {

std::string Words::say(std::string_view english) const {
  return translate(Message(english, {}));
}

// Browsers list them in the order of preference.
std::string preferred_language(std::string_view header) {
  for (const std::string& wish : split(header, ',')) {
    std::string language = to_lower(trim(wish.substr(0, wish.find_first_of("-;"))));
    if (language == "ko" || language == "en") return language;
  }
  return "en";
}

}  // namespace judge::web
