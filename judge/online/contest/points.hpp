#pragma once

#include <map>
#include <string>

namespace judge {

// What a problem without scores is worth in a ranking by score.
inline constexpr double kPassFailPoints = 100;

// The score of each subtask, by its name. Empty unless they add up to the whole.
using SubtaskScores = std::map<std::string, double>;

}  // namespace judge
