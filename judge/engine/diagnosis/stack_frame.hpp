#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/toolchain/source.hpp"
#include "result/crash_cause.hpp"

namespace judge {

// A place in any source file, as a stack trace or a message names it.
struct StackFrame {
  std::string path;
  std::uint64_t line = 0;
  std::string function;
};

bool is_in_file(const StackFrame& frame, std::string_view file);

// The key in `source.files` of the frame's file; empty for a library's.
std::string own_file_of(const StackFrame& frame, const Source& source);

// The line of the user's code that the frame names, raw; empty for a library's.
std::string code_at(const StackFrame& frame, const Source& source);

// Sets the cause's place to the first of the frames that is in the user's code.
void locate(CrashCause& cause, const std::vector<StackFrame>& frames, const Source& source);

}  // namespace judge
