#pragma once

#include <string>
#include <string_view>

namespace judge {

// The same for the same seed.
std::string uuid_from(std::string_view seed);
std::string random_uuid();

}  // namespace judge
