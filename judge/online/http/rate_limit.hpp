#pragma once

#include <cstddef>
#include <deque>
#include <mutex>
#include <string>
#include <unordered_map>

#include "base/units.hpp"

namespace judge::http {

// Allows each key so many acts in any minute. Safe to share between threads.
class RateLimit {
 public:
  explicit RateLimit(std::size_t per_minute) : per_minute_(per_minute) {}

  // Counts an act, unless the key has had its share.
  bool try_take(const std::string& key, Clock::time_point now = Clock::now());
  // The latest act turned out not to count.
  void give_back(const std::string& key);

 private:
  const std::size_t per_minute_;
  std::mutex mutex_;
  std::unordered_map<std::string, std::deque<Clock::time_point>> acts_;
  Clock::time_point last_sweep_;
};

}  // namespace judge::http
