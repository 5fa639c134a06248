// An interpreter of checktestdata, a language that describes the syntax of an input. It runs as the
// program judge-ctd, in a sandbox like any validator, so it uses nothing else of judge.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace judge::ctd {

// The script is at fault, whatever the input.
class ScriptError : public std::runtime_error {
 public:
  ScriptError(std::size_t line, const std::string& cause)
      : std::runtime_error(cause), line_(line) {}
  std::size_t line() const { return line_; }

 private:
  std::size_t line_;
};

struct Options {
  bool whitespace_ok = false;  // any run of blanks will do for one, and blanks may surround a line
  std::uint64_t max_steps = UINT64_MAX;
  std::size_t max_bits = 1 << 24;  // of a number that the script computes
};

// Throws ScriptError.
void check_syntax(std::string_view script);

// Why the input is invalid, as "line N: ..."; nothing for a valid one. Throws ScriptError.
std::optional<std::string> validate(std::string_view script, std::string_view input,
                                    const Options& options = {});

}  // namespace judge::ctd
