#pragma once

#include <string>
#include <string_view>

namespace judge {

// A broken escape stays as it is.
std::string percent_decoded(std::string_view text);
// Fit for one segment of a path, or one value of a query.
std::string percent_encoded(std::string_view text);

std::string data_url(std::string_view media_type, std::string_view bytes);

}  // namespace judge
