// The ICPC format's default output validator: output and answer are compared token by token.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/blob.hpp"

namespace judge {

struct CheckerOptions {
  bool case_sensitive = false;
  bool space_change_sensitive = false;
  // judge's own flag: spacing counts, but not at the end of a line or of the output.
  bool line_by_line = false;
  // Likewise, but a line end and a space are the same, as in testcase.ac's collection.
  bool line_end_is_space = false;
  std::optional<double> absolute_tolerance;
  std::optional<double> relative_tolerance;
};

// Reads the format's flags, such as {"float_tolerance", "1e-6"}. Throws UserError, naming `where`.
CheckerOptions parse_checker_flags(const std::vector<std::string>& flags, const std::string& where);

// The first place at which an output departs from the answer.
struct Mismatch {
  enum class Kind : std::uint8_t {
    different_token,
    different_spacing,
    only_spacing,  // every token is right, but not the lines
    empty_output,  // nothing but white space
    ends_early,
    extra_text,  // right, and then more
  };
  struct Position {
    std::uint64_t line = 1;
    std::uint64_t column = 1;  // in bytes
  };

  Kind kind = Kind::different_token;
  // Raw bytes. Of a long token, the part around the difference, with "…" for the rest.
  std::string expected, got;
  Position in_answer, in_output;
};

// Nothing when the output is accepted. Streams both, and holds no token whole but a number.
std::optional<Mismatch> check_output(const Blob& answer, const Blob& output,
                                     const CheckerOptions& options = {});

}  // namespace judge
