#include "judging/crew.hpp"

#include "base/interrupt.hpp"
#include "judging/log.hpp"

namespace judge {
namespace {

void repeat(const std::stop_token& stop, const Crew::Round& round) {
  std::string last_failure;
  while (!stop.stop_requested()) {
    try {
      throw_if_interrupted();
      round(stop);
      last_failure.clear();
    } catch (const std::exception& error) {
      if (last_failure != error.what()) log_line(last_failure = error.what());
      pause_for(std::chrono::seconds(1));
    }
  }
}

}  // namespace

Crew::~Crew() {
  for (std::jthread& thread : threads_) thread.request_stop();
}

void Crew::add(std::size_t threads, const Round& round) {
  for (std::size_t i = 0; i < threads; ++i) {
    threads_.emplace_back([round](const std::stop_token& stop) {
      try {
        repeat(stop, round);
      } catch (const Interrupted&) {
        return;
      }
    });
  }
}

void wait_until_told_to_stop() {
  try {
    for (;;) pause_for(std::chrono::hours(1));
  } catch (const Interrupted&) {
    return;
  }
}

}  // namespace judge
