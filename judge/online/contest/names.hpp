// The names of people and teams, by Unicode's rules.
#pragma once

#include <string>
#include <string_view>

namespace judge {

// Equal for two names that differ only in case or in how their letters are composed.
std::string folded(std::string_view name);

// Keys whose byte order is the en-US order of their names.
std::string collation_key(std::string_view name);

// Why it will not do, as a sentence for the user; empty when it will.
std::string fault_of_username(std::string_view username);
std::string fault_of_display_name(std::string_view name);

}  // namespace judge
