#include "online/queue/thread_group.hpp"

#include "base/interrupt.hpp"
#include "online/queue/log.hpp"

namespace judge {
namespace {

void repeat(const std::stop_token& stop, const ThreadGroup::Round& round) {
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

ThreadGroup::~ThreadGroup() {
  for (std::jthread& thread : threads_) thread.request_stop();
}

void ThreadGroup::add(std::size_t threads, const Round& round) {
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

void wait_for_stop_signal() {
  try {
    for (;;) pause_for(std::chrono::hours(1));
  } catch (const Interrupted&) {
    return;
  }
}

}  // namespace judge
