#pragma once

// A Result, for a terminal or a text file.

#include <string>

#include "result/result.hpp"
#include "result/terminal.hpp"

namespace judge {

// The file, its language and the problem, and a blank line. `remark` may tell how the problem was
// found.
std::string format_heading(const Result& result, const Message& remark, const Style& style);

// The input, both outputs and any messages, as far as the result has them.
std::string format_evidence(const Result& result, const Style& style);

// "passed 3 of 150 tests".
Message tests_passed(const Result& result);

// What follows the heading. The diagnosis comes later: see format_diagnosis().
std::string format_result(const Result& result, const Style& style);

// The verdict and its reason again, for below a report that is taller than the screen.
std::string format_recap(const Result& result, const Style& style);

}  // namespace judge
