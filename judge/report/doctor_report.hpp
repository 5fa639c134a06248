#pragma once

#include <string>

#include "grading/checkup.hpp"
#include "report/json.hpp"
#include "report/terminal.hpp"

namespace judge {

std::string format_checkup(const Checkup& checkup, const Style& style);
Json checkup_json(const Checkup& checkup);

}  // namespace judge
