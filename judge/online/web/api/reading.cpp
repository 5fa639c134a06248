#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "online/web/actions.hpp"
#include "online/web/api/objects.hpp"
#include "online/web/api/source_zip.hpp"
#include "online/web/routes.hpp"

namespace judge::web {
namespace {

constexpr std::int64_t kPageSize = 200;

ApiView view_of(const RequestContext& context) {
  return {context.site, context.viewer};
}

// "items,separated,by,commas" of those that pass the query's filters.
std::string joined(const ApiObjects& objects, const http::Form& query) {
  std::string text;
  for (const ApiObject& object : objects) {
    const auto passes = [&](const auto& field) {
      return !query.has(field.first) || query[field.first] == field.second;
    };
    if (object.is_deleted || !std::ranges::all_of(object.references, passes)) continue;
    if (!text.empty()) text += ',';
    text += trim_end(object.json.dump());
  }
  return text;
}

// Adds the next objects, and returns false once there are no more.
using Pager = std::function<bool(ApiObjects& page)>;

// A large collection is sent as it is read.
http::Response array_response(const RequestContext& context, Pager pager) {
  auto stream = [pager = std::move(pager), query = context.query, is_first = true,
                 is_done = false]() mutable -> std::optional<std::string> {
    if (is_done) return std::nullopt;
    ApiObjects page;
    is_done = !pager(page);
    std::string text = joined(page, query);
    if (!text.empty() && !std::exchange(is_first, false)) text.insert(0, ",");
    // A blank, because an empty piece would mean a pause.
    return is_done ? text + "]\n" : text.empty() ? " " : text;
  };
  http::Response response{
      .content_type = "application/json", .body = "[" + stream().value_or(""), .is_bulk = true};
  if (!response.body.ends_with('\n')) response.stream = std::move(stream);
  return response;
}

http::Response array_response(const RequestContext& context, const ApiObjects& objects) {
  return {.content_type = "application/json", .body = "[" + joined(objects, context.query) + "]\n"};
}

void append(ApiObjects& page, ApiObjects more) {
  std::ranges::move(more, std::back_inserter(page));
}

Pager submission_pager(const RequestContext& context) {
  const SubmissionFilter filter{.account = parse_id(context.query["team_id"]),
                                .problem = context.query["problem_id"]};
  return [&store = context.site.parts.store, view = view_of(context), filter,
          after = Id()](ApiObjects& page) mutable {
    const std::vector<Submission> found = submissions_after(store.read(), filter, after, kPageSize);
    for (const Submission& submission : found) append(page, view.submission(submission));
    if (!found.empty()) after = found.back().id;
    return std::ssize(found) == kPageSize;
  };
}

Pager judgement_pager(const RequestContext& context, bool as_runs) {
  return [&store = context.site.parts.store, view = view_of(context), as_runs,
          after = Id()](ApiObjects& page) mutable {
    const std::int64_t size = as_runs ? kPageSize / 20 : kPageSize;
    const std::vector<JudgementRecord> found = judgements_after(store.read(), after, size);
    for (const JudgementRecord& one : found)
      append(page, as_runs ? view.runs(one) : view.judgement(one));
    if (!found.empty()) after = found.back().id;
    return std::ssize(found) == size;
  };
}

// Nothing for the collections that live in the store.
std::optional<ApiObjects> fixed_collection(const ApiView& view, const std::string& type) {
  if (type == "judgement-types") return view.judgement_types();
  if (type == "languages") return view.languages();
  if (type == "problems") return view.problems();
  if (type == "organizations") return view.organizations();
  if (type == "awards") return view.awards();
  return std::nullopt;
}

http::Response collection(const RequestContext& context, const std::string& type) {
  const ApiView view = view_of(context);
  ApiObjects objects = fixed_collection(view, type).value_or(ApiObjects());
  if (type == "teams") {
    for (const Account& account : all_accounts(context.read()))
      objects.push_back(view.team(account));
  } else if (type == "clarifications") {
    for (const Clarification& one : all_clarifications(context.read()))
      append(objects, view.clarification(one));
  } else if (type == "submissions") {
    return array_response(context, submission_pager(context));
  } else if (type == "judgements") {
    if (!context.query.has("submission_id"))
      return array_response(context, judgement_pager(context, false));
    for (const JudgementRecord& one :
         judgements_of(context.read(), parse_id(context.query["submission_id"]))) {
      append(objects, view.judgement(one));
    }
  } else if (type == "runs" && context.viewer.sees_secret_tests()) {
    if (!context.query.has("judgement_id"))
      return array_response(context, judgement_pager(context, true));
    objects = view.stored_object(type, parse_id(context.query["judgement_id"]));
  }
  return array_response(context, objects);
}

http::Response member(const RequestContext& context, const std::string& type) {
  const ApiView view = view_of(context);
  const std::string& id = context.parameters[1];
  const std::optional<ApiObjects> fixed = fixed_collection(view, type);
  for (const ApiObject& object :
       fixed ? *fixed : view.stored_object(type, parse_id(id.substr(0, id.find('-'))))) {
    if (object.id == id && !object.is_deleted) return json_response(object.json);
  }
  refuse_as_unknown();
}

http::Response information(const RequestContext& /*context*/) {
  return json_response(
      Json::object({{"version", "2023-06"},
                    {"version_url", "https://ccs-specs.icpc.io/2023-06/contest_api"},
                    {"provider", Json::object({{"name", "judge"}, {"version", JUDGE_VERSION}})}}));
}

http::Response own_account(const RequestContext& context) {
  if (!context.viewer.account) refuse_as_unknown();
  const Account& account = context.account();
  const std::string id = std::to_string(account.id);
  return json_response(Json::object({{"id", id},
                                     {"username", account.username},
                                     {"name", account.name},
                                     {"type", name_of(account.role)},
                                     {"team_id", account.role == Role::team ? Json(id) : Json()}}));
}

http::Response scoreboard(const RequestContext& context) {
  if (!context.query["group_id"].empty()) throw http::Refusal(400, msg("There is no such group."));
  return json_response(view_of(context).scoreboard());
}

http::Response source_files(const RequestContext& context) {
  const Submission submission = require_own_submission(context, context.parameters[1]);
  return {.content_type = "application/zip",
          .body = zip_of(files_of(context.read(), submission.id))};
}

// Not in the specification: what `judge submit --server` follows.
http::Response result(const RequestContext& context) {
  const Status status = status_of(context, require_own_submission(context, context.parameters[1]));
  return json_response(
      Json::object({{"final", status.is_final},
                    {"progress", status.progress ? tally_json(*status.progress) : Json()},
                    {"outcome", status.result ? outcome_json(*status.result) : Json()}}));
}

}  // namespace

Routes api_reading() {
  using enum Access;
  const std::string contest = "/api/contests/*";
  Routes routes = {
      {"GET", "/api", anyone, information},
      {"GET", "/api/contests", anyone,
       [](const RequestContext& context) {
         return json_response(Json::Array{view_of(context).contest()});
       }},
      {"GET", contest, anyone,
       [](const RequestContext& context) { return json_response(view_of(context).contest()); }},
      {"GET", contest + "/access", anyone,
       [](const RequestContext& context) { return json_response(view_of(context).access()); }},
      {"GET", contest + "/state", anyone,
       [](const RequestContext& context) { return json_response(view_of(context).state()); }},
      {"GET", contest + "/account", anyone, own_account},
      {"GET", contest + "/scoreboard", anyone, scoreboard},
      {"GET", contest + "/submissions/*/files", account, source_files},
      {"GET", contest + "/submissions/*/result", account, result}};
  for (const std::string& type : split_words(
           "judgement-types languages problems organizations teams submissions judgements runs "
           "clarifications awards")) {
    routes.push_back({"GET", contest + "/" + type, anyone,
                      [type](const RequestContext& context) { return collection(context, type); }});
    routes.push_back({"GET", contest + "/" + type + "/*", anyone,
                      [type](const RequestContext& context) { return member(context, type); }});
  }
  return routes;
}

}  // namespace judge::web
