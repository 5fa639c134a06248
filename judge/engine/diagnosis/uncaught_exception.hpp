// Reads the last words of Python, the JVM, Node, Go and Rust. The form of the text tells which it
// is, so a language that a user adds is understood if it runs on one of them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/blob.hpp"
#include "engine/diagnosis/stack_frame.hpp"

namespace judge {

// The texts are raw.
struct UncaughtException {
  std::string name;  // without its package; "panic" in Go and Rust
  std::string message;
  std::vector<StackFrame> frames;  // the innermost first
};

std::optional<UncaughtException> find_uncaught_exception(const Blob& errors);

// "uncaught IndexError: list index out of range".
Message describe(const UncaughtException& exception);

// What it means, in plain words, without the place.
CrashCause explain(const UncaughtException& exception);

}  // namespace judge
