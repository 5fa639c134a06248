#include "online/client/remote_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.hpp"
#include "result/common.hpp"
#include "result/excerpt.hpp"

namespace judge::server {
namespace {

std::string format_failed_test(const FailedTest& failed, const Style& style) {
  std::string text;
  for (const auto& [title, opening] : {std::pair(style.say("Input"), &failed.input),
                                       std::pair(style.say("Expected"), &failed.expected),
                                       std::pair(style.say("Your output"), &failed.output),
                                       std::pair(style.say("Standard error"), &failed.errors)}) {
    if (const std::optional<Opening>& shown = *opening)
      text +=
          fmt::format("\n  {}\n{}", style.bold(title), format_excerpt(Blob(shown->text), style));
  }
  return text;
}

}  // namespace

std::string format_remote_heading(const RemoteSubmission& submission, const Style& style) {
  return fmt::format("{} · {} · {} {}\n{}\n\n", style.bold(printable_line(submission.source.name)),
                     printable_line(submission.source.language->name),
                     style.accent(printable_line(submission.problem.label)),
                     printable_line(submission.problem.name),
                     style.dim(printable_line(submission.url, 4096)));
}

std::string format_remote_result(const Outcome& outcome, const Style& style) {
  const Summary& summary = outcome.summary;
  std::vector<Note> notes;
  for (const std::string& note : outcome.notes) notes.push_back({Message::verbatim(note)});
  if (summary.verdict == Verdict::compile_error) {
    Result shown{.build = {.log = outcome.compile_log}, .notes = notes};
    for (const std::string& hint : outcome.hints)
      shown.build.hints.push_back(Message::verbatim(hint));
    return format_compile_error(shown, style);
  }
  std::string text = format_verdict(summary.verdict, style);
  if (outcome.failed_test)
    text = style.say("{} on {}", text, style.bold(printable_line(outcome.failed_test->name)));
  if (summary.score) text += "  " + score_text(outcome);
  text += '\n';
  if (!outcome.reason.empty())
    text += "  " + printable_line(style.translate(outcome.reason), 1000) + '\n';
  if (outcome.failed_test) text += format_failed_test(*outcome.failed_test, style) + '\n';
  // A contest keeps these to itself.
  if (summary.memory_bytes > 0) {
    const auto passed =
        std::ranges::count(outcome.tally.runs, Verdict::accepted, &StoredRun::verdict);
    text += fmt::format("  {} · {} · {}\n",
                        style.say("passed {} of {} tests", passed, outcome.tally.tests),
                        format_duration(summary.cpu_time), format_bytes(summary.memory_bytes));
  }
  return text + format_notes(notes, style);
}

Json remote_result_json(const RemoteSubmission& submission, const Outcome& outcome) {
  Json::Array tests;
  for (const StoredRun& run : outcome.tally.runs) {
    tests.push_back(Json::object({{"name", std::to_string(run.index + 1)},
                                  {"verdict", code_of(run.verdict)},
                                  {"cpu_ms", to_milliseconds(run.cpu_time)},
                                  {"memory_kib", run.memory_bytes / kKiB}}));
  }
  Json json =
      Json::object({{"file", submission.source.name},
                    {"problem", submission.problem.id},
                    {"language", submission.source.language->id},
                    {"submission", submission.id},
                    {"url", submission.url},
                    {"verdict", code_of(outcome.summary.verdict)},
                    {"failed_test", outcome.failed_test ? Json(outcome.failed_test->name) : Json()},
                    {"reason", text_or_null(outcome.reason)},
                    {"score", outcome.summary.score},
                    {"max_score", outcome.max_score},
                    {"isolation", text_or_null(outcome.isolation)},
                    {"hints", outcome.hints},
                    {"notes", outcome.notes},
                    {"compile", Json::object({{"log", outcome.compile_log}})},
                    {"tests", tests}});
  if (outcome.summary.verdict == Verdict::judge_error)
    json.add("error", "the server could not judge it");
  return json;
}

}  // namespace judge::server
