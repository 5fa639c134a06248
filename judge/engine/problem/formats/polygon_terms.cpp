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
    const char *tag, *category;
    Verdicts permitted, required;
  };
  using enum Verdict;
  static const Meaning kMeanings[] = {
      {"main", "accepted", {accepted}, {}},
      {"accepted", "accepted", {accepted}, {}},
      {"wrong-answer", "wrong_answer", {accepted, wrong_answer}, {wrong_answer}},
      {"presentation-error", "wrong_answer", {accepted, wrong_answer}, {wrong_answer}},
      {"time-limit-exceeded",
       "time_limit_exceeded",
       {accepted, time_limit_exceeded},
       {time_limit_exceeded}},
      {"memory-limit-exceeded", "run_time_error", {accepted, run_time_error}, {run_time_error}},
      {"time-limit-exceeded-or-accepted", "maybe_too_slow", {accepted, time_limit_exceeded}, {}},
      {"time-limit-exceeded-or-memory-limit-exceeded",
       "brute_force",
       {accepted, time_limit_exceeded, run_time_error},
       {time_limit_exceeded, run_time_error}},
      {"rejected",
       "rejected",
       package_verdicts(),
       {wrong_answer, time_limit_exceeded, run_time_error}},
      {"failed",
       "rejected",
       package_verdicts(),
       {wrong_answer, time_limit_exceeded, run_time_error}}};
  if (tag == "do-not-run") return std::nullopt;
  for (const Meaning& meaning : kMeanings) {
    if (tag != meaning.tag) continue;
    Solution solution{.category = meaning.category,
                      .permitted = meaning.permitted,
                      .overall = meaning.required,
                      .is_model = tag == "main",
                      .has_expectation = true};
    if (!solution.overall.empty()) solution.required = {solution.overall};
    return solution;
  }
  return Solution{.category = tag, .permitted = package_verdicts()};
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
