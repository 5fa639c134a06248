#include "engine/problem/formats/polygon_terms.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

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

std::vector<std::string> polygon_language_codes(std::string_view types) {
  static const std::map<std::string, std::string> codes = {
      {"c", "c"},           {"cpp", "cpp"},        {"java", "java"},
      {"kotlin", "kotlin"}, {"python", "python3"}, {"rust", "rust"},
      {"go", "go"},         {"js", "javascript"},  {"pas", "pascal"}};
  std::vector<std::string> found;
  for (const std::string& type : split_words(replace_all(replace_all(types, ";", " "), ",", " "))) {
    if (type == "*") return {};
    const std::string family(type.begin(), std::ranges::find_if_not(type, is_letter));
    const auto known = codes.find(family);
    found.push_back(polygon_language(type) == "python2" ? "python2"
                    : known == codes.end()              ? family
                                                        : known->second);
  }
  return found;
}

std::vector<std::string> split_command(std::string_view command) {
  std::vector<std::string> words;
  bool is_in_word = false;
  char quote = 0;
  for (std::size_t i = 0; i < command.size(); ++i) {
    const char c = command[i];
    if (quote == 0 && is_space(c)) {
      is_in_word = false;
      continue;
    }
    const bool starts_word = !std::exchange(is_in_word, true);
    if (starts_word) words.emplace_back();
    if (c == '\\' && command.substr(i + 1).starts_with('"')) {
      words.back() += command[++i];
    } else if (quote != 0 && c == quote) {
      quote = 0;
    } else if (quote == 0 &&
               (c == '"' || (c == '\'' && starts_word && contains(command.substr(i + 1), "'")))) {
      quote = c;
    } else {
      words.back() += c;
    }
  }
  return words;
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
      {"runtime-error", "run_time_error", {accepted, run_time_error}, {run_time_error}},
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
