#pragma once

#include "cli/command.hpp"
#include "contestant/class/batch.hpp"

namespace judge {

// judge submit for a class, and for any call with --csv or --reports.
ExitCode submit_batch(const Invocation& call, const std::vector<fs::path>& paths,
                      const SubmitOptions& options);

}  // namespace judge
