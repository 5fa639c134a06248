// Another site's problem, as far as a student can copy it: the samples, and perhaps the limits.
// The functions here touch no file and no socket. They throw UserError for text that is no problem.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"
#include "engine/problem/judge_settings.hpp"

namespace judge {

inline constexpr std::size_t kMaxCopiedBytes = 4 * kMiB;
inline constexpr std::size_t kMaxCopiedSamples = 1000;

struct Sample {
  std::string input, answer;
};

struct CopiedProblem {
  std::string id;
  JudgeSettings settings;
  std::vector<Sample> samples;
};

// Samples under headings such as "예제 입력 1", "Sample Input 1" or "Input", alone or within a
// whole page. Text without an input's heading gives no samples. The id is left empty.
CopiedProblem parse_pasted_text(std::string_view bytes);

// One pasted input or output, without the blank lines around it, and with a final line end.
std::string tidy_sample(std::string_view bytes);

// A warning for each sample that seems to end in sentences of the page around it.
std::vector<Message> suspected_prose(const std::vector<Sample>& samples);

// What Competitive Companion sends. A contest comes as `batch_size` of them.
struct CompanionMessage {
  CopiedProblem problem;
  std::size_t batch_size = 1;
  Message obstacle;  // why the problem cannot be judged here, if it cannot
};
CompanionMessage parse_companion_message(std::string_view json);

}  // namespace judge
