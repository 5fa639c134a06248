#include "web/words.hpp"

#include <unordered_map>

#include "base/text.hpp"

namespace judge::web {

std::string Words::say(std::string_view english) const {
  static const auto korean = [] {
    std::unordered_map<std::string_view, std::string_view> table;
    for (const Translation& row : korean_page_phrases()) table.emplace(row.english, row.translated);
    return table;
  }();
  const auto found = language() == "ko" ? korean.find(english) : korean.end();
  return std::string(found == korean.end() ? english : found->second);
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
