#pragma once

#include "base/blob.hpp"

namespace judge {

// Whether both hold the same tokens byte for byte, however they are spaced. It tells nothing of a
// difference, and is many times as fast as the comparison that does.
bool have_same_tokens(const Blob& left, const Blob& right);

}  // namespace judge
