#include "online/http/rate_limit.hpp"

#include <gmock/gmock.h>

namespace judge::http {
namespace {

using namespace std::chrono_literals;

TEST(HttpRateLimit, CountsTheLastMinuteForEachKey) {
  RateLimit limit(2);
  const Clock::time_point start = Clock::now();
  EXPECT_TRUE(limit.try_take("a", start));
  EXPECT_TRUE(limit.try_take("a", start + 30s));
  EXPECT_FALSE(limit.try_take("a", start + 59s));
  EXPECT_TRUE(limit.try_take("b", start + 59s));
  EXPECT_TRUE(limit.try_take("a", start + 61s));
  EXPECT_FALSE(limit.try_take("a", start + 62s));
}

}  // namespace
}  // namespace judge::http
