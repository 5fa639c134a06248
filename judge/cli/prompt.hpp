#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace judge {

// Whether a user would see a question, and could answer it.
bool can_ask();
// From standard input, as typed and without its line end.
std::string read_line();

}  // namespace judge
