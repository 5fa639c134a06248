#pragma once

#include <string>
#include <string_view>

#include "grading/submission.hpp"
#include "report/json.hpp"
#include "report/terminal.hpp"

namespace judge {

std::string format_judgement(const Judgement& judgement, const Style& style);
Json judgement_json(const Judgement& judgement);

// For the progress line.
std::string_view activity_of(Stage stage);

}  // namespace judge
