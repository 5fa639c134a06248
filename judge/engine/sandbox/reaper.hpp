#pragma once

#include <deque>
#include <future>
#include <memory>
#include <mutex>

#include "base/process.hpp"

namespace judge {

// The kernel takes some 10 ms, mostly asleep, to take a helper's namespaces down. This lets the
// caller go on meanwhile. The destructor waits for them all. Safe to share between threads.
class Reaper {
 public:
  // `helper` has been told to end.
  void adopt(std::unique_ptr<Process> helper) {
    std::future<void> oldest;  // waited for after the lock is released
    const std::lock_guard lock(mutex_);
    // Deferred only when no thread can be had; it is then waited for when it is dropped.
    ending_.push_back(std::async(std::launch::async | std::launch::deferred,
                                 [its = std::move(helper)]() mutable { its.reset(); }));
    if (ending_.size() <= kMaxEnding) return;
    oldest = std::move(ending_.front());
    ending_.pop_front();
  }

 private:
  static constexpr std::size_t kMaxEnding = 4;

  std::mutex mutex_;
  std::deque<std::future<void>> ending_;
};

}  // namespace judge
