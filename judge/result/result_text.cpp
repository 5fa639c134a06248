#include "result/result_text.hpp"

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "result/common.hpp"
#include "result/excerpt.hpp"
#include "result/score_report.hpp"

namespace judge {
namespace {

std::string section(std::string_view title, const std::optional<Excerpt>& excerpt,
                    const Style& style, ExcerptOptions options = {}) {
  if (!excerpt) return "";
  options.focus_line = excerpt->differing_line;
  const std::string file =
      excerpt->file.empty() ? "" : "  " + style.dim(printable_line(excerpt->file, 4096));
  return fmt::format("\n  {}{}\n{}", style.bold(title), file,
                     format_excerpt(excerpt->text, style, options));
}

std::string table_of_failures(const Result& result, const Style& style) {
  std::vector<std::vector<std::string>> rows = {{"  " + style.say("Failed test"),
                                                 style.say("Verdict"), style.say("Time"),
                                                 style.say("Reason")}};
  for (const TestResult& test : result.tests) {
    if (test.verdict == Verdict::accepted) continue;
    rows.push_back({"  " + printable_line(test.name), std::string(code_of(test.verdict)),
                    format_duration(test.usage.cpu_time), style.translate(test.reason)});
  }
  return '\n' + format_table(rows, "llrl", style);
}

std::string closing_notes(const Result& result, const Style& style) {
  std::string notes = format_notes(result.notes, style);
  if (!result.ran_only_samples()) {
    if (result.has_official_tests() || (result.test_count <= 1 && result.evidence)) return notes;
    return notes + "  " +
           (result.is_perfect() ? style.warning(style.say(
                                      "These are not the official tests, which may still fail it."))
                                : style.dim(style.say("These are not the official tests."))) +
           '\n';
  }
  const std::string warning =
      result.evidence
          ? style.say("Only the samples were run.")
          : style.say("Only the samples were run; the site's own tests may still fail it.");
  return notes + "  " + style.warning(warning) + '\n';
}

}  // namespace

std::string format_heading(const Result& result, const Message& remark, const Style& style) {
  std::string text = fmt::format("{} · {}", style.bold(printable_line(result.source_name)),
                                 printable_line(result.language_name));
  if (const auto& problem = result.problem) {
    text += " · " + style.accent(printable_line(problem->id));
    const std::string name = problem->name(style.language());
    if (name != problem->id) text += " " + printable_line(name);
    if (!remark.empty()) text += style.dim(' ' + style.translate(remark));
  }
  return text + "\n\n";
}

std::string format_evidence(const Result& result, const Style& style) {
  if (!result.evidence) return "";
  constexpr ExcerptOptions kOfOutputs{.max_lines = 8};
  constexpr ExcerptOptions kOfMessages{.max_lines = 8, .max_line_bytes = 240};
  const Evidence& evidence = *result.evidence;
  std::string text = section(style.say("Input"), evidence.input, style);
  text += section(evidence.has_checker ? style.say("The jury's answer") : style.say("Expected"),
                  evidence.expected, style, kOfOutputs);
  text += section(style.say("Your output"), evidence.output, style, kOfOutputs);
  text += section(style.say("The end of the dialogue (> is yours)"), evidence.dialogue, style);
  text += section(style.say("Standard error"), evidence.errors, style, kOfMessages);
  for (const auto& [title, words] :
       {std::pair(style.say("The checker, to the jury"), evidence.jury_message),
        std::pair(style.say("Hint"), evidence.hint)}) {
    if (!words.empty()) text += section(title, Excerpt{Blob(words)}, style, kOfMessages);
  }
  if (!result.build.log.empty()) {
    text += section(style.say("Compiler warnings"), Excerpt{Blob(result.build.log)}, style,
                    kOfMessages);
  }
  return text;
}

Message tests_passed(const Result& result) {
  return plural(result.test_count, "passed {1} of 1 test", "passed {1} of {0} tests",
                result.passed());
}

std::string format_recap(const Result& result, const Style& style) {
  const std::optional<Evidence>& evidence = result.evidence;
  const std::string verdict = evidence
                                  ? style.say("{} on {}", format_verdict(evidence->verdict, style),
                                              style.bold(printable_line(evidence->name)))
                                  : format_verdict(result.verdict, style);
  const Message reason = result.reason.empty() ? tests_passed(result) : result.reason;
  return fmt::format("{}\n  {}\n", verdict, printable_line(style.translate(reason), 400));
}

std::string format_result(const Result& result, const Style& style) {
  if (result.verdict == Verdict::compile_error) return format_compile_error(result, style);
  const Message passed = tests_passed(result);
  const std::string ending = fmt::format("\n  {}\n{}", style.dim(format_costs(result, style)),
                                         closing_notes(result, style));

  std::string text = result.scorecard ? format_scorecard(*result.scorecard, style) + '\n' : "";
  if (!result.evidence) {
    if (!result.scorecard) text += format_verdict(result.verdict, style);
    return text + "  " + style.translate(passed) + ending;
  }

  const Evidence& evidence = *result.evidence;
  text += fmt::format("{}\n  {}\n",
                      style.say("{} on {}", format_verdict(evidence.verdict, style),
                                style.bold(printable_line(evidence.name))),
                      style.translate(result.reason));
  if (result.verdict == Verdict::judge_error) {
    return text + "  " +
           (evidence.is_problems_fault
                ? style.say("This is a fault of the problem, not of the program.")
                : style.say("This is a fault of judge or of this machine, not of the program.")) +
           '\n' + closing_notes(result, style);
  }
  text += format_evidence(result, style);
  if (result.tests.size() - result.passed() > 1) text += table_of_failures(result, style);
  const bool stopped_early = result.tests.size() < result.test_count;
  return text + "\n  " +
         style.translate(stopped_early ? msg("{}, then stopped; --all runs the rest", passed)
                                       : passed) +
         ending;
}

}  // namespace judge
