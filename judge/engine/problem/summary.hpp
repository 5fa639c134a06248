#pragma once

#include <map>
#include <string>
#include <string_view>

#include "engine/problem/problem.hpp"
#include "result/result.hpp"

namespace judge {

// What a list shows of a problem. It is small, since a list may have thousands.
struct ProblemSummary {
  // For a problem that cannot be read.
  explicit ProblemSummary(std::string its_id) : outline{std::move(its_id)} {}
  explicit ProblemSummary(const Problem& problem);

  // Whether each of the words is a part of the id or of a name, in any letter case.
  bool matches(std::string_view words) const;

  ProblemOutline outline;
  Duration time_limit{};
  bool time_is_unknown = false;
  std::uint64_t memory_mib = 0;
  std::size_t test_count = 0;
  bool gets_more_tests = false;  // on first use
};

}  // namespace judge
