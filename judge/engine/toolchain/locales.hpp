// Even a static program reads its locale from files, as it runs.
#pragma once

#include <string>
#include <vector>

#include "engine/toolchain/program.hpp"
#include "engine/toolchain/source.hpp"

namespace judge {

// The UTF-8 locales that a standalone source names, such as ko_KR.UTF-8, and this machine lacks.
std::vector<std::string> missing_locales(const Source& source);

// Shows a standalone program the machine's locales, and C.UTF-8 under the name of each missing one.
// That takes time at every start, so only a source that can ask for a locale gets them.
void provide_locales(Program& program, const Source& source);

}  // namespace judge
