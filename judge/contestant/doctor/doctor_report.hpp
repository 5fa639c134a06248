#pragma once

#include <string>

#include "base/json.hpp"
#include "contestant/doctor/machine_check.hpp"
#include "result/terminal.hpp"

namespace judge {

std::string format_machine_check(const MachineCheck& machine, const Style& style);
Json machine_check_json(const MachineCheck& machine);

}  // namespace judge
