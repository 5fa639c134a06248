#pragma once

#include <map>
#include <string>

#include "base/blob.hpp"

namespace judge {

// Files by relative path: a submission's sources, or what a compiler made of them.
using FileSet = std::map<std::string, Blob>;

}  // namespace judge
