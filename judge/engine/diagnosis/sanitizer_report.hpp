// Turns what AddressSanitizer, UndefinedBehaviorSanitizer and libstdc++'s checks wrote into one
// sentence and the user's line.
#pragma once

#include <optional>
#include <string_view>

#include "engine/diagnosis/stack_frame.hpp"

namespace judge {

// The stack_trace_format with which the report must have been made.
inline constexpr std::string_view kSanitizerFrameFormat = "@frame\t%s\t%l\t%f";

// The fault that ended the run, or else the first one that it lived through.
std::optional<CrashCause> read_sanitizer_report(std::string_view errors, const Source& source);

// Whether a sanitized program goes on after such a fault.
bool is_survivable(const CrashCause& cause);

}  // namespace judge
