#pragma once

#include <optional>
#include <string>

#include "base/json.hpp"
#include "engine/diagnosis/stack_frame.hpp"
#include "engine/toolchain/compiler.hpp"
#include "result/result.hpp"
#include "result/terminal.hpp"

namespace judge {

// One run of a program whose output nobody checks.
struct SingleRun {
  Result result;  // AC means only that it ended well
  RunResult run;  // meaningless after a compile error
};

// How it ended and what it used, without the program's own output.
std::string format_run(const SingleRun& single, const Style& style);
Json run_json(const SingleRun& single);

}  // namespace judge
