// The times of a contest.yaml, which the server and an export both go by.
#pragma once

#include "base/time.hpp"
#include "base/yaml.hpp"

namespace judge {

struct ContestTimes {
  Instant start;
  Span length{};
  Span freeze{};  // before the end
  std::chrono::minutes penalty{20};
};

// Throws UserError.
ContestTimes read_contest_times(const Yaml& root);

}  // namespace judge
