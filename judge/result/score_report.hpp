#pragma once

#include <string>

#include "base/json.hpp"
#include "result/result.hpp"
#include "result/terminal.hpp"

namespace judge {

// "50 of 100", or "12.5" where no best score is known.
std::string format_score(const Scorecard::Group& group, const Style& style);

// The verdict of the whole with its score, and a row for each group.
std::string format_scorecard(const Scorecard& card, const Style& style);

// Adds score, max_score and groups, which are null and empty without scores.
void add_scores(Json& object, const std::optional<Scorecard>& card);

}  // namespace judge
