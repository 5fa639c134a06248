#include "online/http/rate_limit.hpp"

namespace judge::http {

bool RateLimit::try_take(const std::string& key, Clock::time_point now) {
  const Clock::time_point start = now - std::chrono::minutes(1);
  const std::lock_guard lock(mutex_);
  if (last_sweep_ <= start) {
    std::erase_if(acts_, [&](const auto& its) { return its.second.back() <= start; });
    last_sweep_ = now;
  }
  std::deque<Clock::time_point>& acts = acts_[key];
  while (!acts.empty() && acts.front() <= start) acts.pop_front();
  if (acts.size() >= per_minute_) return false;
  acts.push_back(now);
  return true;
}

void RateLimit::give_back(const std::string& key) {
  const std::lock_guard lock(mutex_);
  const auto found = acts_.find(key);
  if (found == acts_.end()) return;
  found->second.pop_back();
  if (found->second.empty()) acts_.erase(found);
}

}  // namespace judge::http
