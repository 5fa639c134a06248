#include "contestant/submit/explain_report.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "result/common.hpp"
#include "result/excerpt.hpp"

namespace judge {
namespace {

constexpr ExcerptOptions kExplanationExcerpt{.max_lines = 80, .max_line_bytes = 400};

}  // namespace

std::string format_answer(const Problem& problem, const TestCase& test, const Style& style) {
  std::string heading = fmt::format("{} · {}", style.bold(printable_line(test.name)),
                                    style.accent(printable_line(problem.id)));
  const std::string name = problem.name(style.language());
  if (name != problem.id) heading += " " + printable_line(name);
  return fmt::format("{}\n\n  {}\n{}", heading, style.bold(style.say("Answer")),
                     format_excerpt(test.answer, style, kExplanationExcerpt));
}

std::string format_explanation(const std::string& explanation, const Style& style) {
  return fmt::format("\n  {}\n{}", style.bold(style.say("How the answer is reached")),
                     format_excerpt(Blob(explanation), style, kExplanationExcerpt));
}

bool is_small_enough_to_explain(const Blob& input) {
  // As many lines as a report shows of an input.
  return input.size() <= kKiB / 2 && split_lines(input.text()).size() <= ExcerptOptions().max_lines;
}

Json explanation_json(const Problem& problem, const TestCase& test, const std::string& explanation,
                      Isolation isolation) {
  return Json::object({{"problem", problem.id},
                       {"answer", test.answer.text()},
                       {"explanation", text_or_null(explanation)},
                       {"isolation", name_of(isolation)}});
}

}  // namespace judge
