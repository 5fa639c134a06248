#pragma once

// Release 0.1.0 stored reasons, hints and notes as English alone. This finds the Message again, so
// that they can still be translated. It is for read_outcome() only: no other code reads a sentence.

#include <string_view>
#include <vector>

#include "base/message.hpp"

namespace judge {

// By the one of `ids` that fits with the most text of its own; else verbatim. Its english() is
// always `english`.
Message recover_message(std::string_view english, const std::vector<std::string_view>& ids);

// With the ids of the installed catalogues.
Message recover_message(std::string_view english);

}  // namespace judge
