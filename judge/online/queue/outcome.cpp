#include "online/queue/outcome.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/http/request.hpp"
#include "engine/problem/formats/readers.hpp"
#include "result/common.hpp"

namespace judge {
namespace {

using JsonInput = Json;

constexpr int kVersion = 1;
constexpr std::uint64_t kOpeningBytes = 4 * kKiB;

Opening opening_of(const Blob& blob) {
  Opening opening{blob.head(kOpeningBytes), blob.size()};
  opening.is_cut = opening.whole_bytes > kOpeningBytes;
  const std::size_t last_line_end = opening.text.rfind('\n');
  if (opening.is_cut && last_line_end != std::string::npos && last_line_end > kOpeningBytes / 2) {
    opening.text.resize(last_line_end + 1);
  }
  return opening;
}

FailedTest failed_test_of(const Evidence& evidence) {
  const auto cut = [](const std::optional<Excerpt>& whole) {
    return whole ? std::optional(opening_of(whole->text)) : std::nullopt;
  };
  return {evidence.index,         evidence.name,        cut(evidence.input),
          cut(evidence.expected), cut(evidence.output), cut(evidence.errors)};
}

Json to_json(const std::optional<Opening>& opening) {
  if (!opening) return {};
  return Json::object(
      {{"text", opening->text}, {"bytes", opening->whole_bytes}, {"cut", opening->is_cut}});
}

Json to_json(const std::optional<FailedTest>& failed) {
  if (!failed) return {};
  return Json::object({{"index", failed->index},
                       {"name", failed->name},
                       {"input", to_json(failed->input)},
                       {"expected", to_json(failed->expected)},
                       {"output", to_json(failed->output)},
                       {"errors", to_json(failed->errors)}});
}

std::uint64_t read_count(const JsonInput& json, std::uint64_t most = INT64_MAX) {
  const auto count = static_cast<std::uint64_t>(json.integer());
  if (count > most) throw JsonError(msg("A number is out of range."));
  return count;
}

Verdict read_verdict(const JsonInput& json) {
  if (const std::optional<Verdict> verdict = verdict_with_code(json.text())) return *verdict;
  throw JsonError(msg("A verdict is unknown."));
}

std::optional<Opening> read_opening(const JsonInput& json) {
  if (!json) return std::nullopt;
  return Opening{json["text"].text(), read_count(json["bytes"]), json["cut"].boolean()};
}

std::optional<FailedTest> read_failed_test(const JsonInput& json) {
  if (!json) return std::nullopt;
  return FailedTest{read_count(json["index"]),    json["name"].text(),
                    read_opening(json["input"]),  read_opening(json["expected"]),
                    read_opening(json["output"]), read_opening(json["errors"])};
}

}  // namespace

StoredRun run_of(const TestResult& result) {
  return {result.index, result.verdict, result.usage.cpu_time, result.usage.memory_bytes};
}

Outcome outcome_of(const Result& result) {
  Outcome outcome{.summary = {result.verdict, result.peak.cpu_time, result.peak.memory_bytes},
                  .reason = result.reason.english(),
                  .compile_log = result.build.log,
                  .isolation = result.isolation};
  for (const Message& hint : result.build.hints) outcome.hints.push_back(hint.english());
  for (const Note& note : result.notes) {
    // Those help one who tries a file at home before sending it there. Here, it has been sent.
    if (note.kind != Note::Kind::other_site) outcome.notes.push_back(note.text.english());
  }
  if (result.verdict == Verdict::compile_error) return outcome;

  if (result.verdict == Verdict::accepted && !result.is_perfect())
    outcome.summary.verdict = Verdict::wrong_answer;
  if (const Scorecard::Group* whole = result.score()) {
    outcome.summary.score = whole->score;
    outcome.max_score = whole->max_score;
  }
  outcome.tally = {result.test_count, result.sample_count};
  for (const TestResult& test : result.tests) outcome.tally.runs.push_back(run_of(test));
  if (result.evidence) outcome.failed_test = failed_test_of(*result.evidence);
  return outcome;
}

Outcome judge_error_outcome(const std::string& reason) {
  return {.summary = {Verdict::judge_error}, .reason = reason};
}

std::string score_text(const Outcome& outcome) {
  if (!outcome.summary.score) return {};
  return fmt::format("{:g}", *outcome.summary.score) +
         (outcome.max_score ? fmt::format(" / {:g}", *outcome.max_score) : "");
}

Json to_json(const Tally& tally) {
  Json::Array runs;
  runs.reserve(tally.runs.size());
  for (const StoredRun& run : tally.runs) {
    runs.emplace_back(Json::Array{run.index, code_of(run.verdict), run.cpu_time.count(),
                                  run.memory_bytes / kKiB});
  }
  return Json::object({{"tests", tally.tests}, {"samples", tally.samples}, {"runs", runs}});
}

Json to_json(const Outcome& outcome) {
  const Summary& summary = outcome.summary;
  return Json::object({{"version", kVersion},
                       {"verdict", code_of(summary.verdict)},
                       {"cpu_us", summary.cpu_time.count()},
                       {"memory_bytes", summary.memory_bytes},
                       {"score", summary.score},
                       {"max_score", outcome.max_score},
                       {"reason", outcome.reason},
                       {"compile_log", outcome.compile_log},
                       {"hints", outcome.hints},
                       {"notes", outcome.notes},
                       {"tally", to_json(outcome.tally)},
                       {"failed_test", to_json(outcome.failed_test)},
                       {"problem_hash", outcome.problem_hash},
                       {"isolation", outcome.isolation}});
}

Tally read_tally(const JsonInput& json) {
  Tally tally{.tests = read_count(json["tests"], kMaxPackageFiles)};
  tally.samples = read_count(json["samples"], tally.tests);
  for (const JsonInput& run : json["runs"].items()) {
    const std::vector<JsonInput> parts = run.items();
    if (parts.size() < 4) throw JsonError(msg("A run lacks a part."));
    tally.runs.push_back({read_count(parts[0], tally.tests), read_verdict(parts[1]),
                          Duration(read_count(parts[2])), read_count(parts[3]) * kKiB});
  }
  return tally;
}

Outcome read_outcome(const JsonInput& json) {
  read_count(json["version"], kVersion);
  return {{read_verdict(json["verdict"]), Duration(read_count(json["cpu_us"])),
           read_count(json["memory_bytes"]), json["score"].number_if_any()},
          json["max_score"].number_if_any(),
          json["reason"].text(),
          json["compile_log"].text(),
          json["hints"].texts(),
          json["notes"].texts(),
          read_tally(json["tally"]),
          read_failed_test(json["failed_test"]),
          json["problem_hash"].text(),
          json["isolation"].text()};
}

}  // namespace judge
