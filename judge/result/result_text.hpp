#pragma once

#include <string>
#include <string_view>

#include "base/json.hpp"
#include "engine/judging/submission.hpp"
#include "result/terminal.hpp"

namespace judge {

// The file, its language and the problem, and a blank line.
std::string format_heading(const Judgement& judgement, const Style& style);
// The input, both outputs, and any messages.
std::string format_evidence(const Failure& failure, const Build& build, const Style& style);

// Without the diagnosis, which comes later: see format_diagnosis().
std::string format_judgement(const Judgement& judgement, const Style& style);
Json judgement_json(const Judgement& judgement);

// For the progress line, which only the user's own terminal shows.
std::string activity_of(Stage stage, const Translator& words = Translator(user_language()));

}  // namespace judge
