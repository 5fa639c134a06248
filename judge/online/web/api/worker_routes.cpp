// The server's side of online/worker/remote_worker.hpp.

#include <algorithm>

#include "base/unicode.hpp"
#include "online/web/api/objects.hpp"
#include "online/web/assets.hpp"
#include "online/web/routes.hpp"

namespace judge::web {
namespace {

constexpr std::int64_t kMaxSlots = 1024;

BrokerFeed& broker_of(const RequestContext& context) {
  if (context.site.parts.broker == nullptr)
    throw http::Refusal(409, msg("This server judges by itself, and takes no workers."));
  return *context.site.parts.broker;
}

std::string worker_in(const Json& body) {
  return printable_line(body["worker"].text_or_empty());
}

http::Response contest(const RequestContext& context) {
  broker_of(context);
  Json::Array languages;
  for (const LanguagePtr& language : context.site.parts.languages)
    languages.emplace_back(language->id);
  const Site::Parts& parts = context.site.parts;
  const std::set<std::string> hashes = parts.problems.hashes(parts.dispatcher.problems_in_use());
  return json_response(Json::object({{"protocol", kWorkerProtocol},
                                     {"languages", languages},
                                     {"queue", parts.instance},
                                     {"problem_hashes", Json::Array(hashes.begin(), hashes.end())},
                                     {"has_secret_tests", !context.contest().is_practice}}));
}

http::Response heartbeat(const RequestContext& context) {
  const Json body = Json::parse(context.request.body);
  const auto count = [&](const char* field) {
    return static_cast<std::size_t>(std::clamp<std::int64_t>(body[field].integer(), 0, kMaxSlots));
  };
  for (const Json& report : body["reports"].items())
    context.site.parts.dispatcher.accept(read_report(report));
  const auto unless_denied = [&](const char* field) {
    return !body[field] || body[field].boolean();
  };
  broker_of(context).note({worker_in(body), count("slots"), count("busy"), body["idle"].boolean(),
                           unless_denied("has_broker"), unless_denied("has_room")});
  return {.status = 204};
}

http::Response start(const RequestContext& context) {
  const Json body = Json::parse(context.request.body);
  const Job job = read_job(body);
  if (broker_of(context).is_for_another(job, worker_in(body))) {
    context.site.parts.dispatcher.pass_on(job);
    return {.status = 202};
  }
  const auto assignment = context.site.parts.dispatcher.start(job);
  return assignment ? json_response(to_json(*assignment)) : http::Response{.status = 204};
}

http::Response report(const RequestContext& context) {
  const Json body = Json::parse(context.request.body);
  const Report its = read_report(body);
  broker_of(context).note(its, worker_in(body));
  context.site.parts.dispatcher.accept(its);
  return {.status = 204};
}

// Takes an errand's outcome; or, without one, hands out the next.
http::Response errand(const RequestContext& context) {
  broker_of(context);
  Errands& errands = context.site.parts.errands;
  if (const Json body = Json::parse(context.request.body); body["outcome"]) {
    errands.finish(body["ticket"].integer(), read_outcome(body["outcome"]));
    return {.status = 204};
  }
  const std::optional<Errand> next = errands.take({});
  return next ? json_response(to_json(*next)) : http::Response{.status = 204};
}

http::Response blob(const RequestContext& context) {
  broker_of(context);
  const fs::path file = context.site.parts.snapshots.find_blob(context.parameters[0]);
  if (file.empty()) refuse_as_unknown();
  return blob_response(Blob::of_file(file), "application/octet-stream");
}

}  // namespace

Routes worker_routes() {
  return {{"GET", "/worker/contest", Access::worker, contest},
          {"POST", "/worker/heartbeat", Access::worker, heartbeat},
          {"POST", "/worker/start", Access::worker, start},
          {"POST", "/worker/report", Access::worker, report},
          {"POST", "/worker/errand", Access::worker, errand},
          {"GET", "/worker/blobs/*", Access::worker, blob}};
}

}  // namespace judge::web
