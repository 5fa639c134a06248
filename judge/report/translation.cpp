#include "report/translation.hpp"

#include <optional>
#include <vector>

#include "base/files.hpp"
#include "base/text.hpp"
#include "report/korean.hpp"

namespace judge {
namespace {

constexpr std::string_view kHole = "{}";

// "ko" of "ko_KR.UTF-8".
std::string language_of(std::string_view locale) {
  return to_lower(locale.substr(0, locale.find_first_of("_-.@")));
}

// What the text has in the pattern's holes; nothing when it does not fit.
std::optional<std::vector<std::string_view>> match(std::string_view pattern,
                                                   std::string_view text) {
  std::size_t hole = pattern.find(kHole);
  std::vector<std::string_view> values;
  if (hole == std::string_view::npos) return pattern == text ? std::optional(values) : std::nullopt;
  if (!text.starts_with(pattern.substr(0, hole))) return std::nullopt;
  text.remove_prefix(hole);
  while (true) {
    pattern.remove_prefix(hole + kHole.size());
    hole = pattern.find(kHole);
    if (hole == std::string_view::npos) break;
    const std::size_t end = text.find(pattern.substr(0, hole));
    if (end == std::string_view::npos) return std::nullopt;
    values.push_back(text.substr(0, end));
    text.remove_prefix(end + hole);
  }
  if (!text.ends_with(pattern)) return std::nullopt;
  values.push_back(text.substr(0, text.size() - pattern.size()));
  return values;
}

std::string filled(std::string_view pattern, const std::vector<std::string_view>& values) {
  std::string text;
  while (!pattern.empty()) {
    const bool is_hole =
        pattern.size() >= 3 && pattern[0] == '{' && is_digit(pattern[1]) && pattern[2] == '}';
    text += is_hole ? values.at(pattern[1] - '0') : pattern.substr(0, 1);
    pattern.remove_prefix(is_hole ? 3 : 1);
  }
  return text;
}

std::optional<std::string> best_match(std::string_view english) {
  std::optional<std::string> best;
  std::size_t most_fixed = 0;
  for (const Translation& row : korean_sentences()) {
    const auto values = match(row.english, english);
    if (!values) continue;
    const std::size_t fixed = row.english.size() - values->size() * kHole.size();
    if (fixed <= most_fixed) continue;
    most_fixed = fixed;
    best = filled(row.translated, *values);
  }
  return best;
}

// ", main.py:3", which may follow any sentence; else empty.
std::string_view place_at_end(std::string_view text) {
  const std::size_t comma = text.rfind(", ");
  const std::size_t colon = text.rfind(':');
  const bool is_place = colon != std::string_view::npos && comma < colon &&
                        parse_integer(text.substr(colon + 1)).has_value();
  return is_place ? text.substr(comma) : "";
}

// "main.c:3: "; else empty.
std::string_view place_at_start(std::string_view text) {
  const std::size_t end = text.find(": ");
  const bool is_place = end != std::string_view::npos && end > 0 && is_digit(text[end - 1]);
  return is_place ? text.substr(0, end + 2) : "";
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
    if (is_one_of(language_of(wish), {"en", "ko"})) return language_of(wish);
  }
  const std::string language = language_of(locale);
  return language.empty() || language == "c" ? "en" : language;
}

std::string_view Translator::phrase(std::string_view english) const {
  if (!korean_) return english;
  for (const Translation& row : korean_phrases()) {
    if (row.english == english) return row.translated;
  }
  return english;
}

std::string Translator::translate(std::string_view english) const {
  if (!korean_) return std::string(english);
  const std::string_view place = place_at_end(english);
  if (const auto text = best_match(english.substr(0, english.size() - place.size()))) {
    return *text + std::string(place);
  }
  if (const auto text = best_match(english)) return *text;
  const std::string_view opening = place_at_start(english);
  const auto rest = best_match(english.substr(opening.size()));
  return rest ? std::string(opening) + *rest : std::string(english);
}

}  // namespace judge
