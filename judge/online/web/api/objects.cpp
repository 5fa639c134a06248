#include "online/web/api/objects.hpp"

#include <fmt/format.h>

#include <algorithm>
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

Json score_json(const Standings::Row& row, const Contest& contest) {
  if (contest.ranks_by_score) return Json::object({{"score", row.score}});
  Json score = Json::object({{"num_solved", row.solved}, {"total_time", row.total_minutes}});
  if (row.solved > 0) score.add("time", row.last_minute);
  return score;
}

Json row_json(const Standings::Row& row, const Contest& contest, bool with_problems) {
  Json::Array problems;
  const auto add = [&](std::size_t place, const Standings::Cell& cell) {
    if (!with_problems) return;
    problems.push_back(Json::object({{"problem_id", contest.problems[place].id},
                                     {"num_judged", cell.judged},
                                     {"num_pending", cell.pending},
                                     {"solved", cell.minute.has_value()}}));
    if (cell.minute) problems.back().add("time", *cell.minute);
    if (contest.ranks_by_score) problems.back().add("score", cell.score);
    if (cell.score > 0) problems.back().add("time", cell.score_minute);
  };
  for (std::size_t place = 0; place < row.cells.size(); ++place) add(place, row.cells[place]);
  for (const auto& [place, cell] : row.other_cells) add(place, cell);
  return Json::object({{"rank", row.rank},
                       {"team_id", id_text(row.team)},
                       {"score", score_json(row, contest)},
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
  const std::optional<Instant> freeze = contest.freeze_time();
  Json json = Json::object(
      {{"id", contest.id},
       {"name", contest.name},
       {"formal_name", contest.name},
       {"shortname", contest.id},  // for DOMjudge's client
       {"start_time", format_instant(contest.start)},
       {"duration", format_span(contest.end() - contest.start)},
       {"scoreboard_freeze_duration", freeze ? Json(format_span(contest.end() - *freeze)) : Json()},
       {"scoreboard_thaw_time", time_json(viewer_.state.thawed)},
       {"scoreboard_type", contest.ranks_by_score ? "score" : "pass-fail"}});
  if (!contest.ranks_by_score) json.add("penalty_time", contest.penalty.count());
  return json;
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
  const bool by_score = viewer_.contest.ranks_by_score;
  const auto if_any_has = [&](std::string ContestProblem::*field, const std::string& name) {
    const std::vector<ContestProblem>& all = viewer_.contest.problems;
    return std::ranges::all_of(all, &std::string::empty, field) ? "" : name;
  };
  add("contest", join(contest().keys(), " "));
  add("judgement-types", "id name solved penalty");
  add("languages", "id name extensions entry_point_required");
  add("problems",
      fmt::format("id label name ordinal time_limit test_data_count {} {} {}",
                  if_any_has(&ContestProblem::color, "color"),
                  if_any_has(&ContestProblem::rgb, "rgb"), by_score ? "max_score" : ""));
  add("organizations", "id name formal_name");
  add("teams", "id name label hidden organization_id");
  add("state", "started frozen ended thawed finalized end_of_updates");
  add("submissions", "id language_id problem_id team_id time contest_time entry_point files");
  add("judgements",
      fmt::format("id submission_id judgement_type_id start_time start_contest_time "
                  "end_time end_contest_time {} {}",
                  by_score ? "score" : "", viewer_.sees_secret_tests() ? "max_run_time" : ""));
  if (viewer_.sees_secret_tests())
    add("runs", "id judgement_id ordinal judgement_type_id time contest_time run_time");
  add("clarifications", "id from_team_id to_team_id reply_to_id problem_id text time contest_time");
  add("awards", "id citation team_ids");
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
  std::vector<LanguagePtr> listed = site_.parts.languages;
  for (const std::string& id : site_.former_languages) {
    const LanguagePtr known = site_.parts.engine.languages().find(id);
    listed.push_back(known ? known
                           : std::make_shared<const Language>(Language{id, id, {"." + id}}));
  }
  for (const LanguagePtr& language : listed) {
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
    Json& json = objects.back().json;
    if (!entry.color.empty()) json.add("color", entry.color);
    if (!entry.rgb.empty()) json.add("rgb", entry.rgb);
    if (!viewer_.contest.ranks_by_score) continue;
    const auto served = site_.parts.problems.find(entry.id);
    if (const auto most = served ? served->max_score() : std::nullopt) json.add("max_score", most);
  }
  return objects;
}

ApiObjects ApiView::organization_of(const Account& account) {
  const std::string& name = account.organization;
  if (name.empty()) return {};
  return {object_of(as_api_id(name), {{"name", name}, {"formal_name", name}})};
}

ApiObjects ApiView::organizations() const {
  std::map<std::string, Account> members;
  for (const Account& account : all_accounts(site_.parts.store.read()))
    members.emplace(account.organization, account);
  ApiObjects objects;
  for (const auto& [name, member] : members)
    std::ranges::move(organization_of(member), std::back_inserter(objects));
  return objects;
}

// From the end on, by the scoreboard that the viewer has.
ApiObjects ApiView::awards() const {
  if (!viewer_.state.ended) return {};
  const auto rows = site_.parts.standings.rows(viewer_.scoreboard(), 0, SIZE_MAX);
  std::vector<std::string> winners;
  for (const Standings::Row& row : rows) {
    if (row.rank == 1 && (row.solved > 0 || row.score > 0)) winners.push_back(id_text(row.team));
  }
  ApiObjects objects = {object_of("winner", {{"citation", "Winner"}, {"team_ids", winners}})};
  const std::vector<ContestProblem>& all = viewer_.contest.problems;
  for (std::size_t place = 0; place < all.size(); ++place) {
    Id first = INT64_MAX;
    std::vector<std::string> teams;
    for (const Standings::Row& row : rows) {
      const Id solved_by = row.cell_at(place).solved_by;
      if (solved_by == 0 || solved_by > first) continue;
      first = solved_by;
      teams = {id_text(row.team)};
    }
    objects.push_back(object_of(
        as_api_id("first-to-solve-" + all[place].id),
        {{"citation", "First to solve problem " + all[place].label}, {"team_ids", teams}}));
  }
  return objects;
}

bool ApiView::is_served(const std::string& problem) const {
  return site_.parts.problems.entry_of(problem) != nullptr;
}

ApiObject ApiView::team(const Account& account) const {
  return object_of(
      id_text(account.id),
      {{"name", account.name},
       {"label", id_text(account.id)},
       {"hidden", !is_ranked(account, viewer_.contest)}},
      {{"organization_id", account.organization.empty() ? "" : as_api_id(account.organization)}});
}

ApiObjects ApiView::submission(const Submission& submission) const {
  if (!viewer_.sees(submission) || !is_served(submission.problem)) return {};
  const std::string id = id_text(submission.id);
  ApiObject object = object_of(id, {},
                               {{"language_id", api_language_id(submission.language)},
                                {"problem_id", submission.problem},
                                {"team_id", id_text(submission.account)}});
  object.is_deleted = submission.is_ignored;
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

std::optional<Submission> ApiView::judged_submission(const JudgementRecord& judgement) const {
  auto submission = submission_by_id(site_.parts.store.read(), judgement.submission);
  if (!submission || !viewer_.sees_verdict_of(*submission) || !is_served(submission->problem))
    return std::nullopt;
  return submission;
}

ApiObjects ApiView::judgement(const JudgementRecord& judgement) const {
  const auto its_submission = judgement.started ? judged_submission(judgement) : std::nullopt;
  if (!its_submission) return {};
  const std::optional<Summary>& summary = judgement.summary;
  ApiObject object =
      object_of(id_text(judgement.id), {},
                {{"submission_id", id_text(judgement.submission)},
                 {"judgement_type_id", summary ? std::string(code_of(summary->verdict)) : ""}});
  object.is_deleted = its_submission->is_ignored;
  if (viewer_.contest.ranks_by_score && summary)
    object.json.add("score", points_for(summary->verdict, summary->score));
  add_time(object.json, "start_", judgement.started);
  add_time(object.json, "end_", judgement.ended);
  if (viewer_.sees_secret_tests())
    object.json.add("max_run_time", summary ? Json(seconds_json(summary->cpu_time)) : Json());
  return {object};
}

ApiObjects ApiView::runs(const JudgementRecord& judgement) const {
  ApiObjects objects;
  if (!judgement.summary || !viewer_.sees_secret_tests()) return objects;
  const auto its_submission = judged_submission(judgement);
  if (!its_submission) return objects;
  const auto outcome = Json::parse(outcome_text(site_.parts.store.read(), judgement.id));
  for (const TestResult& run : read_tally(outcome["tally"]).tests) {
    objects.push_back(
        object_of(fmt::format("{}-{}", judgement.id, run.index + 1),
                  {{"ordinal", run.index + 1}, {"run_time", seconds_json(run.usage.cpu_time)}},
                  {{"judgement_id", id_text(judgement.id)},
                   {"judgement_type_id", std::string(code_of(run.verdict))}}));
    objects.back().is_deleted = its_submission->is_ignored;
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
                 {"problem_id", is_served(clarification.problem) ? clarification.problem : ""}});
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
