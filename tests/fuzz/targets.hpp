// Entry points that feed arbitrary bytes to the parsers. Each may throw UserError and nothing else.
#pragma once

#include <span>
#include <string_view>

namespace judge::fuzz {

struct Target {
  std::string_view name;
  void (*feed)(std::string_view bytes);
  std::string_view example;  // well formed, to start from
};

std::span<const Target> targets();

// Feeds it, and lets a refusal pass.
void run(const Target& target, std::string_view bytes);

}  // namespace judge::fuzz
