#include "engine/problem/summary.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {

ProblemSummary::ProblemSummary(const Problem& problem)
    : outline{problem.id, problem.names},
      time_limit(problem.limits.time),
      time_is_unknown(problem.limits.time_is_unknown),
      memory_mib(problem.limits.memory_mib),
      test_count(problem.tests.size()),
      gets_more_tests(problem.format == Format::collection && !problem.solutions.empty()) {}

bool ProblemSummary::matches(std::string_view words) const {
  if (words.empty()) return true;
  std::string text = outline.id;
  for (const auto& [language, name] : outline.names) text += ' ' + name;
  text = to_lower(to_nfc(text));
  return std::ranges::all_of(split_words(to_lower(to_nfc(words))),
                             [&](const std::string& word) { return contains(text, word); });
}

}  // namespace judge
