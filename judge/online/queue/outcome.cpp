#include "online/queue/outcome.hpp"

#include <fmt/format.h>

#include <cmath>
#include <vector>

#include "engine/problem/formats/readers.hpp"
#include "online/queue/legacy_message.hpp"
#include "online/queue/message_json.hpp"

namespace judge {
namespace {

constexpr int kVersion = 1;
constexpr std::uint64_t kMaxExcerptBytes = 4 * kKiB;

void cut(std::optional<Excerpt>& excerpt) {
  if (!excerpt) return;
  const std::uint64_t size = excerpt->text.size();
  std::string start = excerpt->text.head(kMaxExcerptBytes);
  if (size > kMaxExcerptBytes) {
    excerpt->cut_from_bytes = size;
    const std::size_t line_end = start.rfind('\n');
    if (line_end != std::string::npos && line_end > kMaxExcerptBytes / 2)
      start.resize(line_end + 1);
  }
  excerpt->text = Blob(std::move(start));
}

Json excerpt_json(const std::optional<Excerpt>& excerpt) {
  if (!excerpt) return {};
  return Json::object({{"text", excerpt->text.text()},
                       {"bytes", excerpt->cut_from_bytes.value_or(excerpt->text.size())},
                       {"cut", is_cut(*excerpt)}});
}

Json evidence_json(const std::optional<Evidence>& evidence) {
  if (!evidence) return {};
  Json json = Json::object({{"index", evidence->index},
                            {"name", evidence->name},
                            {"input", excerpt_json(evidence->input)},
                            {"expected", excerpt_json(evidence->expected)},
                            {"output", excerpt_json(evidence->output)},
                            {"errors", excerpt_json(evidence->errors)}});
  if (evidence->dialogue) json.add("dialogue", excerpt_json(evidence->dialogue));
  if (evidence->shown_input) json.add("shown_input", excerpt_json(evidence->shown_input));
  if (evidence->shown_expected) json.add("shown_expected", excerpt_json(evidence->shown_expected));
  if (evidence->full_feedback) json.add("full_feedback", *evidence->full_feedback);
  if (!evidence->hint.empty()) json.add("hint", evidence->hint);
  if (!evidence->jury_message.empty()) json.add("jury_message", evidence->jury_message);
  if (evidence->reason_is_jurys) json.add("reason_is_jurys", true);
  return json;
}

Json messages_json(const std::vector<Message>& messages) {
  Json::Array items;
  items.reserve(messages.size());
  for (const Message& message : messages) items.push_back(message_json(message));
  return items;
}

Json cause_json(const CrashCause& cause) {
  return Json::object({{"text", cause.text},
                       {"message", message_json(cause.text)},
                       {"file", cause.file},
                       {"line", cause.line},
                       {"code", cause.code}});
}

Json subtasks_json(const Scorecard& card) {
  Json::Array groups;
  for (const Scorecard::Group& group : card.groups) {
    groups.push_back(Json::object({{"name", group.name},
                                   {"verdict", code_of(group.verdict)},
                                   {"score", group.score},
                                   {"max_score", group.max_score}}));
  }
  return groups;
}

std::uint64_t read_count(const Json& json, std::uint64_t max = INT64_MAX) {
  const auto count = static_cast<std::uint64_t>(json.integer());
  if (count > max) throw JsonError(msg("A number is out of range."));
  return count;
}

Verdict read_verdict(const Json& json) {
  if (const std::optional<Verdict> verdict = verdict_with_code(json.text())) return *verdict;
  throw JsonError(msg("A verdict is unknown."));
}

std::optional<Excerpt> read_excerpt(const Json& json) {
  if (!json) return std::nullopt;
  Excerpt excerpt{Blob(json["text"].text())};
  // The sizes also differ when bytes that were not UTF-8 have been replaced.
  const std::uint64_t bytes = read_count(json["bytes"]);
  if (json["cut"].boolean() || bytes != excerpt.text.size()) excerpt.cut_from_bytes = bytes;
  return excerpt;
}

std::optional<Evidence> read_evidence(const Json& json, Verdict verdict) {
  if (!json) return std::nullopt;
  return Evidence{.index = read_count(json["index"]),
                  .name = json["name"].text(),
                  .verdict = verdict,
                  .input = read_excerpt(json["input"]),
                  .expected = read_excerpt(json["expected"]),
                  .output = read_excerpt(json["output"]),
                  .errors = read_excerpt(json["errors"]),
                  .dialogue = read_excerpt(json["dialogue"]),
                  .shown_input = read_excerpt(json["shown_input"]),
                  .shown_expected = read_excerpt(json["shown_expected"]),
                  .full_feedback = json["full_feedback"]
                                       ? std::optional(json["full_feedback"].boolean())
                                       : std::nullopt,
                  .hint = json["hint"].text_or_empty(),
                  .jury_message = json["jury_message"].text_or_empty(),
                  .reason_is_jurys = json["reason_is_jurys"] && json["reason_is_jurys"].boolean()};
}

// The English is the record. `stored` only makes it translatable, so it counts if it says the same.
Message message_for(const std::string& english, const Json& stored) {
  if (english.empty()) return {};
  if (!stored) return recover_message(english);
  const std::optional<Message> message = read_message(stored);
  return message && message->english() == english ? *message : Message::verbatim(english);
}

std::vector<Message> messages_for(const Json& english, const Json& stored) {
  const Json::Array items = stored.is_array() ? stored.items() : Json::Array();
  std::vector<Message> messages;
  for (const std::string& text : english.texts())
    messages.push_back(
        message_for(text, messages.size() < items.size() ? items[messages.size()] : Json()));
  return messages;
}

}  // namespace

Result for_server(Result result) {
  if (result.verdict == Verdict::accepted && !result.is_perfect())
    result.verdict = Verdict::wrong_answer;
  result.drop_notes_on_other_sites();
  if (result.verdict == Verdict::compile_error) result.test_count = result.sample_count = 0;
  if (std::optional<Evidence>& evidence = result.evidence) {
    for (auto* text : {&evidence->input, &evidence->expected, &evidence->output, &evidence->errors,
                       &evidence->dialogue, &evidence->shown_input, &evidence->shown_expected})
      cut(*text);
  }
  return result;
}

bool is_cut(const Excerpt& excerpt) {
  return excerpt.cut_from_bytes > kMaxExcerptBytes;
}

Result judge_error_result(Message reason) {
  return {.verdict = Verdict::judge_error, .reason = std::move(reason)};
}

Summary summary_of(const Result& result) {
  const Scorecard::Group* whole = result.score();
  SubtaskScores subtasks;
  if (result.scorecard && result.scorecard->adds_up) {
    for (const Scorecard::Group& group : result.scorecard->groups)
      subtasks[group.name] = group.score;
  }
  return {result.verdict, result.peak.cpu_time, result.peak.memory_bytes,
          whole != nullptr ? std::optional(whole->score) : std::nullopt, stored_subtasks(subtasks)};
}

std::string format_points(double points) {
  return fmt::format("{:.10g}", std::round(points * 1e4) / 1e4);
}

std::string score_text(const Result& result) {
  const Scorecard::Group* whole = result.score();
  if (whole == nullptr) return {};
  return format_points(whole->score) +
         (whole->max_score ? " / " + format_points(*whole->max_score) : "");
}

Json tally_json(const Result& result) {
  Json::Array runs;
  runs.reserve(result.tests.size());
  for (const TestResult& test : result.tests) {
    runs.emplace_back(Json::Array{test.index, code_of(test.verdict), test.usage.cpu_time.count(),
                                  test.usage.memory_bytes / kKiB});
  }
  return Json::object(
      {{"tests", result.test_count}, {"samples", result.sample_count}, {"runs", std::move(runs)}});
}

Json outcome_json(const Result& result) {
  const Summary summary = summary_of(result);
  std::vector<Message> notes;
  notes.reserve(result.notes.size());
  for (const Note& note : result.notes) notes.push_back(note.text);
  Json json = Json::object({{"version", kVersion},
                            {"verdict", code_of(summary.verdict)},
                            {"cpu_us", summary.cpu_time.count()},
                            {"memory_bytes", summary.memory_bytes},
                            {"score", summary.score},
                            {"max_score", summary.score ? result.score()->max_score : std::nullopt},
                            {"reason", result.reason},
                            {"compile_log", result.build.log},
                            {"hints", result.build.hints},
                            {"notes", notes},
                            {"tally", tally_json(result)},
                            {"failed_test", evidence_json(result.evidence)},
                            {"problem_hash", result.problem_hash},
                            {"isolation", result.isolation},
                            {"messages", Json::object({{"reason", message_json(result.reason)},
                                                       {"hints", messages_json(result.build.hints)},
                                                       {"notes", messages_json(notes)}})}});
  if (const auto& card = result.scorecard; card && card->has_scores && !card->groups.empty())
    json.add("groups", subtasks_json(*card)).add("groups_add_up", card->adds_up);
  if (result.diagnosis) json.add("diagnosis", cause_json(*result.diagnosis));
  return json;
}

Result read_tally(const Json& json) {
  Result result{.test_count = read_count(json["tests"], kMaxPackageFiles)};
  result.sample_count = read_count(json["samples"], result.test_count);
  for (const Json& run : json["runs"].items()) {
    const Json::Array parts = run.items();
    if (parts.size() < 4) throw JsonError(msg("A run lacks a part."));
    TestResult& test = result.tests.emplace_back();
    test.index = read_count(parts[0], result.test_count);
    test.verdict = read_verdict(parts[1]);
    test.usage.cpu_time = Duration(read_count(parts[2]));
    test.usage.memory_bytes = read_count(parts[3]) * kKiB;
  }
  return result;
}

Result read_outcome(const Json& json) {
  read_count(json["version"], kVersion);
  Result result = read_tally(json["tally"]);
  result.verdict = read_verdict(json["verdict"]);
  result.peak.cpu_time = Duration(read_count(json["cpu_us"]));
  result.peak.memory_bytes = read_count(json["memory_bytes"]);
  if (const std::optional<double> score = json["score"].number_if_any()) {
    result.scorecard =
        Scorecard{.whole = {.verdict = result.verdict,
                            .score = *score,
                            .max_score = json["max_score"].number_if_any()},
                  .has_scores = true,
                  .adds_up = json["groups_add_up"] && json["groups_add_up"].boolean()};
    for (const Json& group : json["groups"].items()) {
      result.scorecard->groups.push_back({group["name"].text(), read_verdict(group["verdict"]),
                                          group["score"].number(),
                                          group["max_score"].number_if_any()});
    }
  }
  if (const Json cause = json["diagnosis"]) {
    result.diagnosis = CrashCause{.text = message_for(cause["text"].text(), cause["message"]),
                                  .file = cause["file"].text(),
                                  .line = read_count(cause["line"]),
                                  .code = cause["code"].text()};
  }
  result.build.log = json["compile_log"].text();
  result.evidence = read_evidence(json["failed_test"], result.verdict);
  result.problem_hash = json["problem_hash"].text();
  result.isolation = json["isolation"].text();

  const Json stored = json["messages"].is_object() ? json["messages"] : Json::object();
  result.reason = message_for(json["reason"].text(), stored["reason"]);
  result.build.hints = messages_for(json["hints"], stored["hints"]);
  for (Message& text : messages_for(json["notes"], stored["notes"]))
    result.notes.push_back({std::move(text)});
  return result;
}

}  // namespace judge
