#include "online/client/remote_report.hpp"

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "result/common.hpp"
#include "result/result_text.hpp"

namespace judge::server {

std::string format_remote_heading(const RemoteSubmission& submission, const Style& style) {
  return fmt::format("{} · {} · {} {}\n{}\n\n", style.bold(printable_line(submission.source.name)),
                     printable_line(submission.source.language->name),
                     style.accent(printable_line(submission.problem.label)),
                     printable_line(submission.problem.name),
                     style.dim(printable_line(submission.url, 4096)));
}

std::string format_remote_result(const Result& result, const Style& style) {
  if (result.verdict == Verdict::compile_error) return format_compile_error(result, style);
  std::string text = format_verdict(result.verdict, style);
  if (result.evidence)
    text = style.say("{} on {}", text, style.bold(printable_line(result.evidence->name)));
  if (result.score() != nullptr) text += "  " + score_text(result);
  text += '\n';
  if (!result.reason.empty())
    text += "  " + printable_line(style.translate(result.reason), 1000) + '\n';
  if (result.evidence) text += format_evidence(result, style) + '\n';
  // A contest keeps these to itself.
  if (result.peak.memory_bytes > 0) {
    text +=
        fmt::format("  {} · {} · {}\n", style.translate(tests_passed(result)),
                    format_duration(result.peak.cpu_time), format_bytes(result.peak.memory_bytes));
  }
  return text + format_notes(result.notes, style);
}

Json remote_result_json(const RemoteSubmission& submission, const Result& result) {
  const Scorecard::Group* whole = result.score();
  Json::Array tests;
  for (const TestResult& test : result.tests) {
    tests.push_back(Json::object({{"name", std::to_string(test.index + 1)},
                                  {"verdict", code_of(test.verdict)},
                                  {"cpu_ms", to_milliseconds(test.usage.cpu_time)},
                                  {"memory_kib", test.usage.memory_bytes / kKiB}}));
  }
  Json json = Json::object({{"file", submission.source.name},
                            {"problem", submission.problem.id},
                            {"language", submission.source.language->id},
                            {"submission", submission.id},
                            {"url", submission.url},
                            {"verdict", code_of(result.verdict)},
                            {"failed_test", result.evidence ? Json(result.evidence->name) : Json()},
                            {"reason", text_or_null(result.reason.english())},
                            {"score", summary_of(result).score},
                            {"max_score", whole != nullptr ? whole->max_score : std::nullopt},
                            {"isolation", text_or_null(result.isolation)},
                            {"hints", result.build.hints},
                            {"notes", notes_json(result.notes)},
                            {"compile", Json::object({{"log", result.build.log}})},
                            {"tests", tests}});
  if (result.verdict == Verdict::judge_error) json.add("error", "the server could not judge it");
  return json;
}

}  // namespace judge::server
