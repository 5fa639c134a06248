#pragma once

#include <string>
#include <vector>

#include "base/json.hpp"
#include "engine/stress/stress.hpp"
#include "result/terminal.hpp"

namespace judge {

// How the user can see the failure again.
struct Replay {
  std::vector<std::string> command;
  std::string saved_as;  // empty when the input was not saved
  std::string kept_as;   // likewise, for the test that --keep made
};

// Without the diagnosis, which comes later: see format_diagnosis().
std::string format_stress(const Stress& stress, const Replay& replay, const Style& style);
Json stress_json(const Stress& stress, const Replay& replay);

Message activity_of(const StressProgress& progress);

}  // namespace judge
