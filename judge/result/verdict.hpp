#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"
#include "result/limits.hpp"

namespace judge {

enum class Verdict : std::uint8_t {
  accepted,
  wrong_answer,
  time_limit_exceeded,
  memory_limit_exceeded,
  output_limit_exceeded,
  run_time_error,
  compile_error,
  judge_error,
};

inline constexpr std::array kAllVerdicts = {Verdict::accepted,
                                            Verdict::wrong_answer,
                                            Verdict::time_limit_exceeded,
                                            Verdict::memory_limit_exceeded,
                                            Verdict::output_limit_exceeded,
                                            Verdict::run_time_error,
                                            Verdict::compile_error,
                                            Verdict::judge_error};

// "AC", "WA" and so on, as JSON and scripts know them.
std::string_view code_of(Verdict verdict);
std::optional<Verdict> verdict_with_code(std::string_view code);
// "Wrong answer".
Message title_of(Verdict verdict);

using Verdicts = std::vector<Verdict>;
bool is_one_of(Verdict verdict, const Verdicts& choices);
std::vector<std::string> codes_of(const Verdicts& verdicts);

// How a run ended, judged by its limits and exit status alone: `accepted` means that its output is
// worth checking. A cancelled run has no verdict, and gives `judge_error`.
Verdict verdict_of(const Usage& usage);

// Whether the CPU time is within 10% of the limit, on either side, so that load could have tipped
// the verdict.
bool is_near_time_limit(const Usage& usage, const Limits& limits);
// Whether a quiet machine might have measured notably less time. Such a result is never cached.
bool may_be_due_to_load(const Usage& usage);

}  // namespace judge
