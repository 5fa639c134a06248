#include "result/result_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "result/common.hpp"
#include "result/excerpt.hpp"
#include "result/score_report.hpp"

namespace judge {
namespace {

std::string how_found(FoundBy found_by, const Style& style) {
  switch (found_by) {
    case FoundBy::package:
      return ' ' + style.say("(the file is in its folder)");
    case FoundBy::file_name:
      return ' ' + style.say("(found by the file's name)");
    case FoundBy::folder_name:
      return ' ' + style.say("(found by the folder's name)");
    case FoundBy::comment:
      return ' ' + style.say("(found by a comment)");
    case FoundBy::only_problem:
      return ' ' + style.say("(the only problem here)");
    case FoundBy::samples:
      return ' ' + style.say("(found by its samples)");
    case FoundBy::user:
      break;
  }
  return "";
}

Usage peak_usage(const Grade& grade) {
  Usage peak;
  for (const TestResult& test : grade.tests) {
    peak.cpu_time = std::max(peak.cpu_time, test.usage.cpu_time);
    peak.memory_bytes = std::max(peak.memory_bytes, test.usage.memory_bytes);
  }
  return peak;
}

std::string section(std::string_view title, const Blob& text, const Style& style,
                    const ExcerptOptions& options = {}) {
  const std::string path =
      text.path().empty() ? "" : "  " + style.dim(printable_line(display_path(text.path()), 4096));
  return fmt::format("\n  {}{}\n{}", style.bold(title), path, format_excerpt(text, style, options));
}

std::string table_of_failures(const Grade& grade, const Style& style) {
  std::vector<std::vector<std::string>> rows = {{"  " + style.say("Failed test"),
                                                 style.say("Verdict"), style.say("Time"),
                                                 style.say("Reason")}};
  for (const TestResult& test : grade.tests) {
    if (test.verdict == Verdict::accepted) continue;
    rows.push_back({"  " + printable_line(test.name), std::string(code_of(test.verdict)),
                    format_duration(test.usage.cpu_time), style.translate(test.reason)});
  }
  return '\n' + format_table(rows, "llrl", style);
}

}  // namespace

std::string format_heading(const Judgement& judgement, const Style& style) {
  std::string text = fmt::format("{} · {}", style.bold(printable_line(judgement.source.name)),
                                 printable_line(judgement.source.language->name));
  if (const auto& problem = judgement.problem) {
    text += " · " + style.accent(printable_line(problem->id));
    const std::string name = problem->name(style.language());
    if (name != problem->id) text += " " + printable_line(name);
    text += style.dim(how_found(judgement.found_by, style));
  }
  return text + "\n\n";
}

std::string format_evidence(const Failure& failure, const Build& build, const Style& style) {
  ExcerptOptions in_answer{.max_lines = 8};
  ExcerptOptions in_output = in_answer;
  if (failure.mismatch) {
    in_answer.focus_line = failure.mismatch->in_answer.line;
    in_output.focus_line = failure.mismatch->in_output.line;
  }
  const Checking checking = failure.test.checking ? *failure.test.checking : Checking();
  std::string text = section(style.say("Input"), failure.test.input, style);
  if (!checking.is_dialogue()) {
    text += section(checking.is_default() ? style.say("Expected") : style.say("The jury's answer"),
                    failure.test.answer, style, in_answer);
  }
  if (!checking.interactor)
    text += section(style.say("Your output"), failure.output, style, in_output);
  const ExcerptOptions of_messages{.max_lines = 8, .max_line_bytes = 240};
  if (failure.errors.size() > 0) {
    text += section(style.say("Standard error"), failure.errors, style, of_messages);
  }
  if (!build.log.empty()) {
    text += section(style.say("Compiler warnings"), Blob(build.log), style, of_messages);
  }
  return text;
}

std::string format_judgement(const Judgement& judgement, const Style& style) {
  std::string text = format_heading(judgement, style);
  if (!judgement.build.program || !judgement.problem) {
    return text + format_compile_error(judgement.build, style);
  }
  const Grade& grade = judgement.grade;
  const std::size_t total = judgement.problem->tests.size();
  const std::string tally = total == 1 ? style.say("passed {} of 1 test", grade.passed())
                                       : style.say("passed {} of {} tests", grade.passed(), total);
  std::string notes = format_notes(judgement.build.notes, style);
  if (judgement.ran_only_samples()) {
    notes += fmt::format(
        "  {}\n",
        style.warning(
            grade.first_failure
                ? style.say("Only the samples were run.")
                : style.say("Only the samples were run; the site's own tests may still fail it.")));
  }
  const std::string costs = format_costs(peak_usage(grade), judgement.limits, judgement.build,
                                         judgement.isolation, style);
  if (grade.scorecard) text += format_scorecard(*grade.scorecard, style) + '\n';
  if (!grade.first_failure) {
    if (!grade.scorecard) text += format_verdict(grade.verdict(), style);
    return text + fmt::format("  {}\n  {}\n{}", tally, style.dim(costs), notes);
  }

  const Failure& failure = *grade.first_failure;
  const std::string verdict = format_verdict(grade.tests[failure.index].verdict, style);
  text += fmt::format("{}\n  {}\n",
                      style.say("{} on {}", verdict, style.bold(printable_line(failure.test.name))),
                      style.translate(grade.tests[failure.index].reason));
  if (grade.verdict() == Verdict::judge_error) {
    return text + "  " +
           (grade.tests[failure.index].is_problems_fault
                ? style.say("This is a fault of the problem, not of the program.")
                : style.say("This is a fault of judge or of this machine, not of the program.")) +
           '\n' + notes;
  }
  text += format_evidence(failure, judgement.build, style);
  if (grade.tests.size() - grade.passed() > 1) text += table_of_failures(grade, style);
  const bool stopped_early = grade.tests.size() < total;
  return text + fmt::format("\n  {}\n  {}\n{}",
                            stopped_early
                                ? style.say("{}, then stopped; --all runs the rest", tally)
                                : tally,
                            style.dim(costs), notes);
}

std::string activity_of(Stage stage, const Translator& words) {
  switch (stage) {
    case Stage::compiling:
      return words.say("Compiling");
    case Stage::generating:
      return words.say("Generating the tests");
    case Stage::trying_samples:
      return words.say("Trying each problem's samples");
    case Stage::sanitizing:
      return words.say("Testing with sanitizers");
    case Stage::testing:
      break;
  }
  return words.say("Testing");
}

}  // namespace judge
