#pragma once

#include <string>
#include <string_view>

namespace judge {

// Up to 64 letters, digits, - and _, the first a letter or a digit: safe as a folder's name.
bool is_valid_id(std::string_view id);

bool is_baekjoon_url(std::string_view url);

// Always a valid id: "1260", "1850A", "abc300_a". A bare number is kept for Baekjoon, so another
// site's becomes "cses-1068". The title serves where the address does not.
std::string id_for(std::string_view url, std::string_view title);

}  // namespace judge
