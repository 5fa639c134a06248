#include "base/parallel.hpp"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "base/files.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

// A container sees its own cgroup at the root of the hierarchy.
std::size_t cores_by_quota() {
  const auto read = [](const char* path) { return try_read_file(path).value_or(""); };
  std::vector<std::string> words = split_words(read("/sys/fs/cgroup/cpu.max"));
  if (words.empty()) {
    words = split_words(read("/sys/fs/cgroup/cpu/cpu.cfs_quota_us") +
                        read("/sys/fs/cgroup/cpu/cpu.cfs_period_us"));
  }
  if (words.size() != 2) return SIZE_MAX;
  const std::int64_t quota = parse_integer(words[0]).value_or(0);
  const std::int64_t period = parse_integer(words[1]).value_or(0);
  return quota > 0 && period > 0 ? (quota + period - 1) / period : SIZE_MAX;
}

}  // namespace

std::size_t available_cores() {
  cpu_set_t cores;
  const std::size_t count = ::sched_getaffinity(0, sizeof cores, &cores) == 0
                                ? CPU_COUNT(&cores)
                                : std::thread::hardware_concurrency();
  return std::max<std::size_t>(1, std::min(count, cores_by_quota()));
}

void parallel_for(std::size_t count, std::size_t lanes,
                  const std::function<void(std::size_t, std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  std::mutex failure_mutex;
  std::exception_ptr failure;
  std::size_t failed_item = count;

  const auto run_lane = [&](std::size_t lane) {
    for (std::size_t item = next++; item < count; item = next++) {
      try {
        throw_if_interrupted();
        work(item, lane);
      } catch (...) {
        next = count;
        const std::lock_guard lock(failure_mutex);
        if (item < failed_item) {
          failed_item = item;
          failure = std::current_exception();
        }
      }
    }
  };
  {
    std::vector<std::jthread> threads;
    for (std::size_t lane = 1; lane < std::min(lanes, count); ++lane) {
      threads.emplace_back(run_lane, lane);
    }
    run_lane(0);
  }
  throw_if_interrupted();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace judge
