#pragma once

#include <map>
#include <optional>
#include <string>

#include "result/verdict.hpp"

namespace judge {

// What a problem without scores is worth in a ranking by score.
inline constexpr double kPassFailPoints = 100;

inline double points_for(std::optional<Verdict> verdict, std::optional<double> score) {
  return score.value_or(verdict == Verdict::accepted ? kPassFailPoints : 0);
}

// The score of each subtask, by its name. Empty unless they add up to the whole.
using SubtaskScores = std::map<std::string, double>;

}  // namespace judge
