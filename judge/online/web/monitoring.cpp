// These are public, so they tell nothing of any verdict but JE.

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "online/store/events.hpp"
#include "online/web/routes.hpp"

namespace judge::web {
namespace {

void add_broker_troubles(BrokerFeed& broker, std::vector<std::string>& troubles) {
  const std::vector<WorkerStatus> workers = broker.workers();
  if (!broker.is_connected()) {
    troubles.emplace_back("the broker is away");
  } else if (workers.empty()) {
    troubles.emplace_back("there is no worker");
  } else if (!std::ranges::all_of(workers, &WorkerStatus::has_broker)) {
    troubles.emplace_back("a worker cannot reach the broker");
  }
  if (!std::ranges::all_of(workers, &WorkerStatus::has_room))
    troubles.emplace_back("a worker's disk is nearly full");
}

// The admin's page has the details, which may name a problem before the start.
std::vector<std::string> troubles_of(const Site& site) {
  std::vector<std::string> troubles;
  if (site.parts.broker != nullptr) add_broker_troubles(*site.parts.broker, troubles);
  if (site.lacks_room()) troubles.emplace_back("the server's disk is nearly full");
  if (const std::size_t count = site.parts.problems.faults().size(); count > 0) {
    troubles.push_back(
        fmt::format("{} {} unusable", count, count == 1 ? "problem is" : "problems are"));
  }
  if (const std::size_t count = site.parts.dispatcher.metrics().postponed; count > 0) {
    troubles.push_back(fmt::format("{} {} for a machine to be ready", count,
                                   count == 1 ? "submission waits" : "submissions wait"));
  }
  return troubles;
}

http::Response health(const RequestContext& context) {
  const auto say = [](int status, const std::string& text) {
    return http::Response{status, "text/plain; charset=utf-8", text + '\n'};
  };
  last_event(context.read());  // throws when the database cannot be read
  try {
    context.site.parts.store.require_writable();
  } catch (const SystemError&) {
    return say(503, "the database cannot be written");
  }
  // Submissions are taken all the same, so a load balancer must keep sending them.
  const std::vector<std::string> troubles = troubles_of(context.site);
  return say(200, troubles.empty() ? "ok" : "ok, but " + join(troubles, "; "));
}

http::Response metrics(const RequestContext& context) {
  const Site::Parts& parts = context.site.parts;
  std::string text;
  const auto describe = [&](std::string_view name, const char* help) {
    text += fmt::format("# HELP judge_{0} {1}\n# TYPE judge_{0} {2}\n", name, help,
                        name.ends_with("_total") ? "counter" : "gauge");
  };
  const auto add = [&](std::string_view name, const char* help, std::size_t value) {
    describe(name, help);
    text += fmt::format("judge_{} {}\n", name, value);
  };
  const Dispatcher::Metrics metrics = parts.dispatcher.metrics();
  add("submissions_total", "Submissions acknowledged.", metrics.submissions);
  add("judgements_total", "Results stored.", metrics.results);
  add("judge_errors_total", "Results that are JE.", metrics.judge_errors);
  add("repeated_results_total", "Results dropped, as their judgement had one.",
      metrics.repeated_results);
  add("worker_failures_total", "Failures that workers reported.", metrics.failures);
  add("lost_jobs_total", "Jobs sent again because the broker lost them.", metrics.lost_jobs);
  add("postponed_jobs_total", "Times that a worker could not do a job yet.", metrics.postponements);
  add("postponed_jobs", "Jobs that wait for a machine to be ready.", metrics.postponed);
  add("unusable_problems", "Problems that cannot be judged.", parts.problems.faults().size());
  add("waiting_submissions", "New submissions that wait for their turn.", metrics.waiting);
  add("waiting_rejudges", "Rejudges that wait for their turn.", metrics.waiting_rejudges);
  add("jobs_out", "Jobs with the broker or a worker.", metrics.out);
  add("teams", "Teams on the scoreboard.", parts.standings.team_count());

  if (parts.broker != nullptr) {
    add("workers", "Workers heard from lately.", parts.broker->workers().size());
    add("broker_connected", "Whether the broker is within reach.",
        parts.broker->is_connected() ? 1 : 0);
  }
  add("slots", "Submissions that can be judged at once.", context.site.slots());
  describe("http_responses_total", "Responses, by the class of their status.");
  for (std::size_t digit = 2; digit < context.site.responses.size(); ++digit) {
    text += fmt::format("judge_http_responses_total{{status=\"{}xx\"}} {}\n", digit,
                        context.site.responses[digit].load());
  }
  return {.content_type = "text/plain; version=0.0.4; charset=utf-8", .body = text};
}

}  // namespace

Routes monitoring() {
  return {{"GET", "/healthz", Access::anyone, health},
          {"GET", "/metrics", Access::anyone, metrics}};
}

}  // namespace judge::web
