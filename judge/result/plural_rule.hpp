#pragma once

#include <cstdint>
#include <string_view>

namespace judge {

// Evaluates the `plural=` expression of a catalogue's header, such as "n != 1". msgfmt has checked
// that it is well formed.
std::uint64_t plural_form(std::string_view rule, std::uint64_t n);

}  // namespace judge
