// These are public, so they tell nothing of any verdict but JE.

#include <fmt/core.h>

#include "store/events.hpp"
#include "web/routes.hpp"

namespace judge::web {
namespace {

http::Response health(const Visit& visit) {
  last_event(visit.read());  // throws when the database cannot be read
  BrokerFeed* broker = visit.site.parts.broker;
  // Submissions are taken all the same, so a load balancer must keep sending them.
  const char* remark = broker == nullptr           ? ""
                       : !broker->is_connected()   ? ", but the broker is away"
                       : broker->workers().empty() ? ", but there is no worker"
                                                   : "";
  return {.content_type = "text/plain; charset=utf-8", .body = fmt::format("ok{}\n", remark)};
}

http::Response metrics(const Visit& visit) {
  const Site::Parts& parts = visit.site.parts;
  std::string text;
  const auto describe = [&](std::string_view name, const char* help) {
    text += fmt::format("# HELP judge_{0} {1}\n# TYPE judge_{0} {2}\n", name, help,
                        name.ends_with("_total") ? "counter" : "gauge");
  };
  const auto add = [&](std::string_view name, const char* help, std::size_t value) {
    describe(name, help);
    text += fmt::format("judge_{} {}\n", name, value);
  };
  const Dispatcher::Figures figures = parts.dispatcher.figures();
  add("submissions_total", "Submissions acknowledged.", figures.submissions);
  add("judgements_total", "Results stored.", figures.results);
  add("judge_errors_total", "Results that are JE.", figures.judge_errors);
  add("repeated_results_total", "Results dropped, as their judgement had one.",
      figures.repeated_results);
  add("worker_failures_total", "Failures that workers reported.", figures.failures);
  add("lost_jobs_total", "Jobs sent again because the broker lost them.", figures.lost_jobs);
  add("waiting_submissions", "New submissions that wait for their turn.", figures.waiting);
  add("waiting_rejudges", "Rejudges that wait for their turn.", figures.waiting_rejudges);
  add("jobs_out", "Jobs with the broker or a worker.", figures.out);
  add("teams", "Teams on the scoreboard.", parts.standings.team_count());

  if (parts.broker != nullptr) {
    add("workers", "Workers heard from lately.", parts.broker->workers().size());
    add("broker_connected", "Whether the broker is within reach.",
        parts.broker->is_connected() ? 1 : 0);
  }
  add("slots", "Submissions that can be judged at once.", visit.site.slots());
  describe("http_responses_total", "Responses, by the class of their status.");
  for (std::size_t digit = 2; digit < visit.site.responses.size(); ++digit) {
    text += fmt::format("judge_http_responses_total{{status=\"{}xx\"}} {}\n", digit,
                        visit.site.responses[digit].load());
  }
  return {.content_type = "text/plain; version=0.0.4; charset=utf-8", .body = text};
}

}  // namespace

Routes monitoring() {
  return {{"GET", "/healthz", Access::anyone, health},
          {"GET", "/metrics", Access::anyone, metrics}};
}

}  // namespace judge::web
