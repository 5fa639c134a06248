// These are public, so they tell nothing of any verdict but JE.

#include <fmt/format.h>

#include "online/store/events.hpp"
#include "online/web/routes.hpp"

namespace judge::web {
namespace {

http::Response health(const RequestContext& context) {
  last_event(context.read());  // throws when the database cannot be read
  BrokerFeed* broker = context.site.parts.broker;
  // Submissions are taken all the same, so a load balancer must keep sending them.
  const char* remark = broker == nullptr           ? ""
                       : !broker->is_connected()   ? ", but the broker is away"
                       : broker->workers().empty() ? ", but there is no worker"
                                                   : "";
  return {.content_type = "text/plain; charset=utf-8", .body = fmt::format("ok{}\n", remark)};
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
