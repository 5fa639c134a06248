// Test files as editors save them.
#pragma once

#include "base/blob.hpp"

namespace judge {

bool has_byte_order_mark(const Blob& file);

// As UTF-8 with no mark, since no solution expects one. A file without a mark is left as it is.
Blob without_byte_order_mark(const Blob& file);

// The same, and with LF for CRLF in a file that looks like text.
Blob as_unix_text(const Blob& file);

}  // namespace judge
