#include "online/web/api/objects.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/text.hpp"
#include "result/common.hpp"

namespace judge::web {
namespace {

std::string id_text(Id id) {
  return id == 0 ? "" : std::to_string(id);
}

// The API has names of its own for the common languages, and judge's differ in one.
std::string api_language_id(const std::string& id) {
  return id == "python" ? "python3" : id;
}

Json time_json(std::optional<Instant> time) {
  return time ? Json(format_instant(*time)) : Json();
}

double seconds_json(Duration time) {
  return std::ceil(to_milliseconds(time)) / 1000;
}

ApiObject object_of(const std::string& id, std::initializer_list<Json::Member> members = {},
                    std::map<std::string, std::string> references = {}) {
  ApiObject object{id, Json::object({{"id", id}}), std::move(references)};
  for (const auto& [key, value] : object.references) object.json.add(key, text_or_null(value));
  for (const auto& [key, value] : members) object.json.add(key, value);
  return object;
}

Json row_json(const Standings::Row& row, const Contest& contest, bool with_problems) {
  Json score = Json::object({{"num_solved", row.solved}, {"total_time", row.total_minutes}});
  if (row.solved > 0) score.add("time", row.last_minute);
  Json::Array problems;
  const auto add = [&](std::size_t place, const Standings::Cell& cell) {
    if (!with_problems) return;
    problems.push_back(Json::object({{"problem_id", contest.problems[place].id},
                                     {"num_judged", cell.judged},
                                     {"num_pending", cell.pending},
                                     {"solved", cell.minute.has_value()}}));
    if (cell.minute) problems.back().add("time", *cell.minute);
  };
  for (std::size_t place = 0; place < row.cells.size(); ++place) add(place, row.cells[place]);
  for (const auto& [place, cell] : row.other_cells) add(place, cell);
  return Json::object({{"rank", row.rank},
                       {"team_id", id_text(row.team)},
                       {"score", score},
                       {"problems", problems}});
}

}  // namespace

http::Response json_response(const Json& json, int status) {
  return {.status = status, .content_type = "application/json", .body = json.dump()};
}

void ApiView::add_time(Json& object, const std::string& prefix, std::optional<Instant> time) const {
  object.add(prefix + "time", time_json(time))
      .add(prefix + "contest_time",
           time ? Json(format_span(*time - viewer_.contest.start)) : Json());
}

Json ApiView::contest() const {
  const Contest& contest = viewer_.contest;
  return Json::object({{"id", contest.id},
                       {"name", contest.name},
                       {"formal_name", contest.name},
                       {"shortname", contest.id},  // for DOMjudge's client
                       {"start_time", format_instant(contest.start)},
                       {"duration", format_span(contest.length)},
                       {"scoreboard_freeze_duration",
                        contest.freeze_time() ? Json(format_span(contest.freeze)) : Json()},
                       {"scoreboard_thaw_time", time_json(viewer_.state.thawed)},
                       {"scoreboard_type", "pass-fail"},
                       {"penalty_time", contest.penalty.count()}});
}

Json ApiView::state() const {
  const ContestState& state = viewer_.state;
  return Json::object({{"started", time_json(state.started)},
                       {"frozen", time_json(state.frozen)},
                       {"ended", time_json(state.ended)},
                       {"thawed", time_json(state.thawed)},
                       {"finalized", time_json(state.finalized)},
                       {"end_of_updates", time_json(state.end_of_updates)}});
}

Json ApiView::access() const {
  const char* capabilities = viewer_.is_admin()  ? "proxy_submit proxy_clar contest_thaw"
                             : viewer_.is_jury() ? "proxy_clar"
                             : viewer_.account   ? "team_submit team_clar"
                                                 : "";
  Json::Array endpoints;
  const auto add = [&](const char* type, const std::string& properties) {
    endpoints.push_back(Json::object({{"type", type}, {"properties", split_words(properties)}}));
  };
  add("contest",
      "id name formal_name shortname start_time duration scoreboard_freeze_duration "
      "scoreboard_thaw_time scoreboard_type penalty_time");
  add("judgement-types", "id name solved penalty");
  add("languages", "id name extensions entry_point_required");
  add("problems", "id label name ordinal time_limit test_data_count");
  add("teams", "id name label hidden");
  add("state", "started frozen ended thawed finalized end_of_updates");
  add("submissions", "id language_id problem_id team_id time contest_time entry_point files");
  add("judgements", fmt::format("id submission_id judgement_type_id start_time start_contest_time "
                                "end_time end_contest_time {}",
                                viewer_.sees_secret_tests() ? "max_run_time" : ""));
  if (viewer_.sees_secret_tests())
    add("runs", "id judgement_id ordinal judgement_type_id time contest_time run_time");
  add("clarifications", "id from_team_id to_team_id reply_to_id problem_id text time contest_time");
  add("scoreboard", "time contest_time state rows");
  add("event-feed", "type id data token");
  return Json::object({{"capabilities", split_words(capabilities)}, {"endpoints", endpoints}});
}

Json ApiView::scoreboard() const {
  Json::Array rows;
  for (const Standings::Row& row : site_.parts.standings.rows(viewer_.scoreboard(), 0, SIZE_MAX)) {
    rows.push_back(row_json(row, viewer_.contest, viewer_.sees_problems()));
  }
  Json json = Json::object();
  add_time(json, "", current_time());
  return json.add("state", state()).add("rows", rows);
}

ApiObjects ApiView::judgement_types() const {
  ApiObjects types;
  for (const Verdict verdict : kAllVerdicts) {
    types.push_back(
        object_of(std::string(code_of(verdict)), {{"name", title_of(verdict)},
                                                  {"solved", verdict == Verdict::accepted},
                                                  {"penalty", costs_penalty(verdict)}}));
  }
  return types;
}

ApiObjects ApiView::languages() const {
  ApiObjects languages;
  for (const LanguagePtr& language : site_.parts.languages) {
    std::vector<std::string> extensions;
    for (const std::string& extension : language->extensions)
      extensions.push_back(extension.substr(1));
    languages.push_back(object_of(
        api_language_id(language->id),
        {{"name", language->name}, {"extensions", extensions}, {"entry_point_required", false}}));
  }
  return languages;
}

ApiObjects ApiView::problems() const {
  ApiObjects objects;
  if (!viewer_.sees_problems()) return objects;
  for (const ContestProblem& entry : viewer_.contest.problems) {
    const auto summary = site_.parts.problems.summary_of(entry);
    objects.push_back(object_of(entry.id, {{"label", entry.label},
                                           {"name", summary->outline.name("en")},
                                           {"ordinal", objects.size()},
                                           {"time_limit", seconds_json(summary->time_limit)},
                                           {"test_data_count", summary->test_count}}));
  }
  return objects;
}

ApiObject ApiView::team(const Account& account) const {
  return object_of(id_text(account.id), {{"name", account.name},
                                         {"label", id_text(account.id)},
                                         {"hidden", !is_ranked(account, viewer_.contest)}});
}

ApiObjects ApiView::submission(const Submission& submission) const {
  if (!viewer_.sees(submission)) return {};
  const std::string id = id_text(submission.id);
  ApiObject object = object_of(id, {},
                               {{"language_id", api_language_id(submission.language)},
                                {"problem_id", submission.problem},
                                {"team_id", id_text(submission.account)}});
  add_time(object.json, "", submission.time);
  // The schema requires both fields, so a stranger gets them empty.
  Json::Array files;
  if (viewer_.sees_inside(submission)) {
    files.push_back(Json::object(
        {{"href", fmt::format("contests/{}/submissions/{}/files", viewer_.contest.id, id)},
         {"filename", "files.zip"},
         {"mime", "application/zip"}}));
  }
  const bool has_entry_point =
      !files.empty() && submission.language != "c" && submission.language != "cpp";
  object.json.add("entry_point", text_or_null(has_entry_point ? submission.entry_point : ""))
      .add("files", files);
  return {object};
}

bool ApiView::sees_verdict_of(const JudgementRecord& judgement) const {
  const auto submission = submission_by_id(site_.parts.store.read(), judgement.submission);
  return submission && viewer_.sees_verdict_of(*submission);
}

ApiObjects ApiView::judgement(const JudgementRecord& judgement) const {
  if (!judgement.started || !sees_verdict_of(judgement)) return {};
  const std::optional<Summary>& summary = judgement.summary;
  ApiObject object =
      object_of(id_text(judgement.id), {},
                {{"submission_id", id_text(judgement.submission)},
                 {"judgement_type_id", summary ? std::string(code_of(summary->verdict)) : ""}});
  add_time(object.json, "start_", judgement.started);
  add_time(object.json, "end_", judgement.ended);
  if (viewer_.sees_secret_tests())
    object.json.add("max_run_time", summary ? Json(seconds_json(summary->cpu_time)) : Json());
  return {object};
}

ApiObjects ApiView::runs(const JudgementRecord& judgement) const {
  ApiObjects objects;
  if (!judgement.summary || !viewer_.sees_secret_tests() || !sees_verdict_of(judgement))
    return objects;
  const auto outcome = Json::parse(outcome_text(site_.parts.store.read(), judgement.id));
  for (const TestResult& run : read_tally(outcome["tally"]).tests) {
    objects.push_back(
        object_of(fmt::format("{}-{}", judgement.id, run.index + 1),
                  {{"ordinal", run.index + 1}, {"run_time", seconds_json(run.usage.cpu_time)}},
                  {{"judgement_id", id_text(judgement.id)},
                   {"judgement_type_id", std::string(code_of(run.verdict))}}));
    add_time(objects.back().json, "", judgement.ended);
  }
  return objects;
}

ApiObjects ApiView::clarification(const Clarification& clarification) const {
  if (!viewer_.sees(clarification)) return {};
  // An answer for all may be to a question that stays private, and a reference must resolve.
  const auto question = clarification_by_id(site_.parts.store.read(), clarification.reply_to);
  ApiObject object =
      object_of(id_text(clarification.id), {{"text", clarification.text}},
                {{"from_team_id", id_text(clarification.sender)},
                 {"to_team_id", id_text(clarification.recipient)},
                 {"reply_to_id", question && viewer_.sees(*question) ? id_text(question->id) : ""},
                 {"problem_id", clarification.problem}});
  add_time(object.json, "", clarification.time);
  return {object};
}

ApiObjects ApiView::stored_object(std::string_view type, Id id) const {
  const Store::Reader database = site_.parts.store.read();
  if (type == "teams") {
    if (const auto account = account_by_id(database, id)) return {team(*account)};
  } else if (type == "submissions") {
    if (const auto found = submission_by_id(database, id)) return submission(*found);
  } else if (type == "clarifications") {
    if (const auto found = clarification_by_id(database, id)) return clarification(*found);
  } else if (const auto found = judgement_by_id(database, id)) {
    return type == "runs" ? runs(*found) : judgement(*found);
  }
  return {};
}

}  // namespace judge::web
