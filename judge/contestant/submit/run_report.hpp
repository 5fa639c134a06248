#pragma once

#include "base/json.hpp"
#include "contestant/submit/single_run.hpp"

namespace judge {

// The program's two streams, then on stderr how it ended and what it used.
void print_run(const SingleRun& single);
Json run_json(const SingleRun& single);

}  // namespace judge
