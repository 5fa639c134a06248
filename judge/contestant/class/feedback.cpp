#include "contestant/class/feedback.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "result/common.hpp"
#include "result/excerpt.hpp"
#include "result/score_report.hpp"

namespace judge {
namespace {

std::string sample_evidence(const Failure& failure, const Style& style) {
  std::string text;
  for (const auto& [title, content] : {std::pair(style.say("Input"), &failure.test.input),
                                       std::pair(style.say("Expected"), &failure.test.answer),
                                       std::pair(style.say("Your output"), &failure.output),
                                       std::pair(style.say("Standard error"), &failure.errors)}) {
    if (content != &failure.errors || content->size() > 0) {
      text += fmt::format("\n  {}\n{}", title, format_excerpt(*content, style));
    }
  }
  return text;
}

// A secret test's name, reason, time and memory could each tell something of its input.
std::string format_tests(const Problem& problem, const Grade& grade, const Style& style) {
  std::string text =
      style.say("passed {} of {} tests", grade.passed(), problem.tests.size()) + "\n\n";
  const std::size_t samples = std::ranges::count_if(problem.tests, &TestCase::is_sample);
  for (const TestResult& test : grade.tests) {
    const bool is_sample = test.index < samples;
    const std::size_t secret_number = test.index + 1 - samples;
    if (test.verdict == Verdict::accepted) continue;
    text += fmt::format("  {:<3}  {}\n", code_of(test.verdict),
                        is_sample ? printable_line(test.name) + ": " + style.translate(test.reason)
                                  : style.say("secret test {}", secret_number));
  }
  if (grade.first_failure && grade.first_failure->test.is_sample()) {
    text += sample_evidence(*grade.first_failure, style);
  }
  return std::string(trim_end(text)) + '\n';
}

}  // namespace

std::string format_feedback(const std::string& name, const BatchResult& result) {
  const Style style(false, user_language());
  std::string text = printable_line(name);
  if (!result.judgement) {
    const std::string cause = result.error ? name + ": " + result.error->cause().english() : "";
    return text + "\n\n" + style.say("Not judged: {}", printable(cause)) + '\n';
  }
  const Judgement& judgement = *result.judgement;
  text += " · " + printable_line(judgement.source.language->name);
  if (judgement.problem) text += " · " + printable_line(judgement.problem->name(user_language()));
  text += "\n\n";
  if (!judgement.build.program || !judgement.problem) {
    return text + format_compile_error(judgement.build, style);
  }
  const std::optional<Scorecard>& card = judgement.grade.scorecard;
  return text +
         (card ? format_scorecard(*card, style) : format_verdict(judgement.verdict(), style)) +
         "  " + format_tests(*judgement.problem, judgement.grade, style) +
         format_notes(judgement.build.notes, style);
}

std::vector<std::string> feedback_file_names(const std::vector<BatchEntry>& entries) {
  std::vector<std::string> names;
  std::set<std::string> taken;
  for (const BatchEntry& entry : entries) {
    std::string stem = replace_all(printable_line(entry.name, 200), "/", "_");
    stem.erase(0, stem.find_first_not_of("._"));
    std::string name = stem + ".txt";
    for (int copy = 2; !taken.insert(to_lower(name)).second; ++copy) {
      name = fmt::format("{}-{}.txt", stem, copy);
    }
    names.push_back(name);
  }
  return names;
}

}  // namespace judge
