// The sentences that give a verdict's reason, made from plain values. All are one line, and safe
// for a terminal.
#pragma once

#include <string>
#include <string_view>

#include "engine/grading/checker.hpp"
#include "result/limits.hpp"
#include "result/verdict.hpp"

namespace judge {

// Why a run failed, as in "segmentation fault"; empty for one that succeeded.
Message describe_ending(const Usage& usage, const Limits& limits);

// The same, but it names an uncaught exception that `errors` tells of, and its line in `main_file`.
Message describe_ending(const Usage& usage, const Limits& limits, const Blob& errors,
                        std::string_view main_file);

// The same for a program of the problem, to which any exit code may be a failure.
Message describe_tool_ending(const Usage& usage, const Limits& limits);

// "expected -1, got 11".
Message describe(const Mismatch& mismatch);

// "SIGSEGV".
std::string signal_name(int signal);

}  // namespace judge
