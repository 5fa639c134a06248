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

http::Response contest(const Visit& visit) {
  broker_of(visit);
  return json_response(Json::object({{"protocol", kWorkerProtocol},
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
  broker_of(visit).note(
      {printable_line(body["name"].text()), count("slots"), count("busy"), body["idle"].boolean()});
  return {.status = 204};
}

http::Response start(const Visit& visit) {
  broker_of(visit);
  const auto assignment =
      visit.site.parts.dispatcher.start(read_job(JsonInput::parse(visit.request.body)));
  return assignment ? json_response(to_json(*assignment)) : http::Response{.status = 204};
}

http::Response report(const Visit& visit) {
  broker_of(visit);
  visit.site.parts.dispatcher.accept(read_report(JsonInput::parse(visit.request.body)));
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
