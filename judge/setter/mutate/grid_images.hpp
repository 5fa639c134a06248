// A mirrored grid does to a search in another order of directions what the grid does to this one.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge {

// The input with its grid mirrored and rotated in the seven other ways, or none if it has no grid.
// A grid follows the first line, which starts with its size. The other lines stay as they are, so
// the results may be invalid.
std::vector<std::string> grid_images(std::string_view input);

}  // namespace judge
