// The names of people and teams, by Unicode's rules.
#pragma once

#include <string>
#include <string_view>

#include "base/message.hpp"

namespace judge {

// Equal for two names that differ only in case or in how their letters are composed.
std::string folded(std::string_view name);

// Equal also for two that merely look alike, such as a Latin and a Cyrillic "a".
std::string look_of(std::string_view name);

// Keys whose byte order is the en-US order of their names.
std::string collation_key(std::string_view name);

// Why it is invalid; empty when it is valid.
Message username_error(std::string_view username);
Message display_name_error(std::string_view name);

}  // namespace judge
