#include <fmt/format.h>

#include "base/text.hpp"
#include "online/contest/secrets.hpp"
#include "online/web/actions.hpp"
#include "online/web/api/objects.hpp"
#include "online/web/api/source_zip.hpp"
#include "online/web/routes.hpp"

namespace judge::web {
namespace {

using http::Refusal;

// A value takes 25 times its room in the text, and these bodies need about ten.
Json json_in(const RequestContext& context) {
  return Json::parse(context.request.body, 1000);
}

void refuse_servers_fields(const Json& body) {
  for (const std::string field : {"id", "time", "contest_time"}) {
    if (body[field]) throw Refusal(400, msg("{} is the server's to set; leave it out.", field));
  }
}

// 0 when it is absent.
Id reference_in(const Json& body, const std::string& field) {
  if (!body[field]) return 0;
  const Id id = parse_id(body[field].text());
  if (id == 0) throw Refusal(400, msg("{} is unknown.", field));
  return id;
}

Entry entry_in_json(const Json& body) {
  refuse_servers_fields(body);
  Entry entry{.problem = body["problem_id"].text(),
              .language = body["language_id"].text(),
              .entry_point = body["entry_point"].text_or_empty(),
              .team = reference_in(body, "team_id")};
  const std::vector<Json> files = body["files"].items();
  if (files.size() != 1) throw Refusal(400, msg("files must hold exactly one zip archive."));
  if (files[0]["mime"] && files[0]["mime"].text() != "application/zip")
    throw Refusal(400, msg("mime must be application/zip."));
  std::optional<std::string> bytes = from_base64(files[0]["data"].text());
  if (!bytes) throw Refusal(400, msg("data must be base64."));
  entry.files = unzipped(std::move(*bytes));
  return entry;
}

// As DOMjudge's client sends it.
Entry entry_in_form(const http::Form& form) {
  Entry entry{.problem = form[form.has("problem") ? "problem" : "problem_id"],
              .language = form[form.has("language") ? "language" : "language_id"],
              .entry_point = form["entry_point"]};
  for (const http::Form::Field& field : form.fields()) {
    if (field.name == "code[]" || field.name == "code") entry.add_upload(field);
  }
  return entry;
}

http::Response created(const RequestContext& context, const std::string& type, Id id) {
  return json_response(ApiView(context.site, context.viewer).stored_object(type, id).at(0).json,
                       201)
      .with("Location", fmt::format("/api/contests/{}/{}/{}", context.contest().id, type, id));
}

http::Response post_submission(const RequestContext& context) {
  const std::string_view type = context.request.header("content-type");
  const Entry entry = to_lower(type).starts_with("multipart/")
                          ? entry_in_form(http::Form::of_body(type, context.request.body))
                          : entry_in_json(json_in(context));
  return created(context, "submissions", submit(context, entry).id);
}

http::Response post_question(const RequestContext& context) {
  const Json body = json_in(context);
  refuse_servers_fields(body);
  const Clarification given{.sender = reference_in(body, "from_team_id"),
                            .recipient = reference_in(body, "to_team_id"),
                            .reply_to = reference_in(body, "reply_to_id"),
                            .problem = body["problem_id"].text_or_empty(),
                            .text = body["text"].text()};
  return created(context, "clarifications", post_clarification(context, given).id);
}

http::Response patch_contest(const RequestContext& context) {
  const Json body = json_in(context);
  if (body["id"].text() != context.contest().id)
    throw Refusal(409, msg("id is not this contest's."));
  const std::optional<Instant> time = parse_instant(body["scoreboard_thaw_time"].text());
  if (!time) throw Refusal(400, msg("scoreboard_thaw_time is not a time."));
  if (*time > current_time() + std::chrono::seconds(5))
    throw Refusal(403, msg("A thaw cannot be scheduled; send this when it is due."));
  try {
    context.site.thaw();
  } catch (const Refusal& refusal) {
    throw Refusal(403, refusal.message());  // the status that the specification asks for
  }
  return json_response(
      ApiView(context.site, {context.contest(), context.site.state(), context.viewer.account})
          .contest());
}

}  // namespace

Routes api_writing() {
  return {{"POST", "/api/contests/*/submissions", Access::account, post_submission},
          {"POST", "/api/contests/*/clarifications", Access::account, post_question},
          {"PATCH", "/api/contests/*", Access::admin, patch_contest}};
}

}  // namespace judge::web
