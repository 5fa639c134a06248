// The sentences that give a verdict's reason, made from plain values. All are one line, and safe
// for a terminal. report/korean.cpp has a row for each.
#pragma once

#include <string>
#include <string_view>

#include "engine/grading/checker.hpp"
#include "result/limits.hpp"
#include "result/verdict.hpp"

namespace judge {

// Why a run failed, as in "segmentation fault"; empty for one that succeeded.
std::string describe_ending(const Usage& usage, const Limits& limits);

// The same, but it names an uncaught exception that `errors` tells of, and its line in `main_file`.
std::string describe_ending(const Usage& usage, const Limits& limits, const Blob& errors,
                            std::string_view main_file);

// "expected -1, got 11".
std::string describe(const Mismatch& mismatch);

// "SIGSEGV".
std::string signal_name(int signal);

}  // namespace judge
