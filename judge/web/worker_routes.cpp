// The server's side of judging/remote_worker.hpp.

#include <algorithm>

#include "base/unicode.hpp"
#include "web/api_objects.hpp"
#include "web/assets.hpp"
#include "web/routes.hpp"

namespace judge::web {
namespace {

using http::JsonInput;

constexpr std::int64_t kMostSlots = 1024;

BrokerFeed& broker_of(const Visit& visit) {
  if (visit.site.parts.broker == nullptr)
    throw http::Refusal(409, "This server judges by itself, and takes no workers.");
  return *visit.site.parts.broker;
}

std::string worker_in(const JsonInput& body) {
  return printable_line(body["worker"].text_or_empty());
}

http::Response contest(const Visit& visit) {
  broker_of(visit);
  Json::Array languages;
  for (const LanguagePtr& language : visit.site.parts.languages)
    languages.emplace_back(language->id);
  return json_response(Json::object({{"protocol", kWorkerProtocol},
                                     {"languages", languages},
                                     {"queue", visit.site.parts.instance},
                                     {"has_secret_tests", !visit.contest().is_practice}}));
}

http::Response heartbeat(const Visit& visit) {
  const JsonInput body = JsonInput::parse(visit.request.body);
  const auto count = [&](const char* field) {
    return static_cast<std::size_t>(std::clamp<std::int64_t>(body[field].integer(), 0, kMostSlots));
  };
  for (const JsonInput& report : body["reports"].items())
    visit.site.parts.dispatcher.accept(read_report(report));
  broker_of(visit).note({worker_in(body), count("slots"), count("busy"), body["idle"].boolean()});
  return {.status = 204};
}

http::Response start(const Visit& visit) {
  const JsonInput body = JsonInput::parse(visit.request.body);
  const Job job = read_job(body);
  if (broker_of(visit).is_for_another(job, worker_in(body))) {
    visit.site.parts.dispatcher.pass_on(job);
    return {.status = 202};
  }
  const auto assignment = visit.site.parts.dispatcher.start(job);
  return assignment ? json_response(to_json(*assignment)) : http::Response{.status = 204};
}

http::Response report(const Visit& visit) {
  const JsonInput body = JsonInput::parse(visit.request.body);
  const Report its = read_report(body);
  broker_of(visit).note(its, worker_in(body));
  visit.site.parts.dispatcher.accept(its);
  return {.status = 204};
}

http::Response blob(const Visit& visit) {
  broker_of(visit);
  const fs::path file = visit.site.parts.snapshots.find_blob(visit.parameters[0]);
  if (file.empty()) refuse_as_unknown();
  return blob_response(Blob::of_file(file), "application/octet-stream");
}

}  // namespace

Routes worker_routes() {
  return {{"GET", "/worker/contest", Access::worker, contest},
          {"POST", "/worker/heartbeat", Access::worker, heartbeat},
          {"POST", "/worker/start", Access::worker, start},
          {"POST", "/worker/report", Access::worker, report},
          {"GET", "/worker/blobs/*", Access::worker, blob}};
}

}  // namespace judge::web
