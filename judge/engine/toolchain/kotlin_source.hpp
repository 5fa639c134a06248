#pragma once

#include "engine/toolchain/source.hpp"

namespace judge {

// Finds the class to run, unless there is one main at the top level, which kotlinc finds by itself.
void arrange_kotlin(Source& source);

}  // namespace judge
