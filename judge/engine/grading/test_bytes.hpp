#pragma once

// The bytes that a program gets. Tests are never decoded; only what editors add is taken away.

#include <string>

#include "base/blob.hpp"
#include "base/spool.hpp"
#include "engine/problem/problem.hpp"

namespace judge {

enum class LineEnds : std::uint8_t { keep, to_lf };

// Without a leading UTF-8 byte order mark. With `to_lf`, and after such a mark, CRLF becomes LF,
// unless the start of the file has a zero byte. A changed file is kept in the spool.
Blob settled_bytes(const Blob& file, LineEnds line_ends, Spool& spool);

// The same for a test's input and answer, by its problem's rule.
void settle_bytes(TestCase& test, Spool& spool);

bool has_utf8_mark(const Blob& file);
bool has_utf16_mark(const Blob& file);
bool has_crlf(const Blob& file);

// Reads the start of every answer, so ask only for a source that is not UTF-8.
bool answers_are_utf8(const Problem& problem);

}  // namespace judge
