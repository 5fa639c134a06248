#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/toolchain/source.hpp"

namespace judge {

// The advice that the rules have for a failed compile, one line each.
std::vector<Message> find_hints(const std::vector<HintRule>& rules, std::string_view log,
                                std::string_view source_text);

// Whether the failed compile is one for that rule.
bool calls_for(const RetryRule& rule, std::string_view log, const Source& source);

// What there is to say of a source whatever its verdict: its own notes, then its language's.
std::vector<Note> find_notes(const Source& source);

}  // namespace judge
