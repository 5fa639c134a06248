#include "engine/problem/formats/polygon_terms.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace judge {

std::string polygon_language(std::string_view type) {
  if (type.starts_with("cpp.")) {
    if (contains(type, "++23")) return "cpp23";
    if (contains(type, "++20")) return "cpp";
    return contains(type, "17") ? "cpp17" : "cpp14";
  }
  if (type == "python.2" || type == "python.pypy2") return "python2";
  return type.starts_with("python.pypy3") ? "pypy" : "";
}

std::string polygon_tongue(const std::string& language) {
  static const std::map<std::string, std::string> codes = {
      {"english", "en"},  {"russian", "ru"}, {"chinese", "zh"},    {"korean", "ko"},
      {"japanese", "ja"}, {"spanish", "es"}, {"portuguese", "pt"}, {"french", "fr"},
      {"german", "de"},   {"polish", "pl"},  {"ukrainian", "uk"},  {"vietnamese", "vi"}};
  const auto found = codes.find(language);
  return found == codes.end() ? language : found->second;
}

// Polygon stops at the first failing test, so a tag speaks of the verdict of the whole.
std::optional<Solution> polygon_solution(const std::string& tag) {
  struct Meaning {
    const char *tag, *category, *permitted, *required;
  };
  constexpr Meaning kMeanings[] = {
      {"main", "accepted", "AC", ""},
      {"accepted", "accepted", "AC", ""},
      {"wrong-answer", "wrong_answer", "AC WA", "WA"},
      {"presentation-error", "wrong_answer", "AC WA", "WA"},
      {"time-limit-exceeded", "time_limit_exceeded", "AC TLE", "TLE"},
      {"memory-limit-exceeded", "run_time_error", "AC RTE", "RTE"},
      {"time-limit-exceeded-or-accepted", "maybe_too_slow", "AC TLE", ""},
      {"time-limit-exceeded-or-memory-limit-exceeded", "brute_force", "AC TLE RTE", "TLE RTE"},
      {"rejected", "rejected", "AC WA TLE RTE", "WA TLE RTE"},
      {"failed", "rejected", "AC WA TLE RTE", "WA TLE RTE"}};
  if (tag == "do-not-run") return std::nullopt;
  for (const Meaning& meaning : kMeanings) {
    if (tag != meaning.tag) continue;
    Solution solution{.category = meaning.category,
                      .permitted = split_words(meaning.permitted),
                      .overall = split_words(meaning.required),
                      .is_model = tag == "main",
                      .has_expectation = true};
    if (!solution.overall.empty()) solution.required = {solution.overall};
    return solution;
  }
  return Solution{.category = tag, .permitted = split_words("AC WA TLE RTE")};
}

std::optional<std::string> with_number(std::string_view pattern, std::size_t number) {
  const std::size_t mark = pattern.find('%');
  const std::size_t end = pattern.find_first_not_of("0123456789", mark + 1);
  if (mark == pattern.npos || end == pattern.npos || pattern[end] != 'd' || end - mark > 3 ||
      pattern.find('%', end) != pattern.npos) {
    return std::nullopt;
  }
  const std::int64_t width = parse_integer(pattern.substr(mark + 1, end - mark - 1)).value_or(1);
  return fmt::format("{}{:0{}}{}", pattern.substr(0, mark), number,
                     std::max<std::int64_t>(width, 1), pattern.substr(end + 1));
}

}  // namespace judge
