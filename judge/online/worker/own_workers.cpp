#include "online/worker/own_workers.hpp"

#include "base/interrupt.hpp"
#include "online/queue/log.hpp"
#include "online/worker/errand_runner.hpp"

namespace judge {
namespace {

using namespace std::chrono_literals;

constexpr Duration kProgressInterval = 50ms;

}  // namespace

OwnWorkers::OwnWorkers(Engine& engine, PreparedSnapshots& problems, Dispatcher& dispatcher,
                       Errands& errands)
    : dispatcher_(dispatcher), job_runner_(engine, problems) {
  threads_.add(engine.jobs(), [this](const std::stop_token& stop) { work(stop); });
  threads_.add(1, [&engine, &problems, &errands](const std::stop_token&) {
    if (const std::optional<Errand> errand = errands.take(200ms))
      errands.finish(errand->assignment.ticket, run_errand(engine, problems, *errand));
  });
}

void OwnWorkers::work(const std::stop_token& stop) {
  const std::optional<Job> job = dispatcher_.take({}, 200ms);
  if (!job) return;
  std::optional<Assignment> assignment;
  try {
    assignment = dispatcher_.start(*job);
  } catch (...) {
    dispatcher_.put_back(*job);
    throw;
  }
  if (!assignment) return;

  Clock::time_point last_reported;
  const Report report = job_runner_.run(*assignment, {}, [&](const Result& so_far) {
    // Copying it after each of many quick tests would cost more than they do.
    if (so_far.tests.size() > 100 && elapsed_since(last_reported) < kProgressInterval) return;
    last_reported = Clock::now();
    dispatcher_.accept({Report::Kind::progress, *job, assignment->ticket, so_far});
  });
  deliver(report, stop);
  // Whatever failed may need a moment to pass.
  report.kind == Report::Kind::failure ? pause_for(500ms) : job_runner_.tidy_up();
}

// Nobody else would take up the job, so a full disk is waited out.
void OwnWorkers::deliver(const Report& report, const std::stop_token& stop) {
  while (true) {
    try {
      return dispatcher_.accept(report);
    } catch (const SystemError& error) {
      log_line(error.what());
      if (stop.stop_requested()) return;
      pause_for(5s);
    }
  }
}

}  // namespace judge
