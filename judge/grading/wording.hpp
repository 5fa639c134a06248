// Every sentence that explains a verdict is made here, from plain values. All are one line, and
// safe for a terminal.
#pragma once

#include <string>
#include <string_view>

#include "grading/checker.hpp"
#include "grading/verdict.hpp"
#include "sandbox/limits.hpp"

namespace judge {

// "Wrong answer".
std::string_view title_of(Verdict verdict);

// Why a run failed, as in "segmentation fault"; empty for one that succeeded.
std::string describe_ending(const Usage& usage, const Limits& limits);

// "expected -1, got 11".
std::string describe(const Mismatch& mismatch);

// "SIGSEGV".
std::string signal_name(int signal);

}  // namespace judge
