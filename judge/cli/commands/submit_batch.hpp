#pragma once

#include "cli/command.hpp"
#include "contestant/class/batch.hpp"

namespace judge {

// Whether the call has an option that only a table of submissions can serve.
bool asks_for_table(const Arguments& arguments);
// judge submit for a class, and for any such call.
ExitCode submit_batch(const Invocation& call, const std::vector<fs::path>& paths,
                      SubmitOptions options);

}  // namespace judge
