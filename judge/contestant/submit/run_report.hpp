#pragma once

#include <optional>
#include <string>

#include "base/json.hpp"
#include "engine/diagnosis/crash_cause.hpp"
#include "engine/toolchain/compiler.hpp"
#include "result/terminal.hpp"

namespace judge {

// One run of a program whose output nobody checks.
struct SingleRun {
  Build build;
  Isolation isolation{};
  Limits limits;
  std::optional<RunResult> result;  // none after a compile error
  std::optional<CrashCause> diagnosis;
};

// How it ended and what it used, without the program's own output.
std::string format_run(const SingleRun& run, const Style& style);
Json run_json(const SingleRun& run);

}  // namespace judge
