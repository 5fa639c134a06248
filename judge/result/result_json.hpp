#pragma once

#include "base/json.hpp"
#include "result/result.hpp"

namespace judge {

// What `judge submit --json` prints. Scripts rely on its fields; see docs/commands.md.
Json result_json(const Result& result);

}  // namespace judge
