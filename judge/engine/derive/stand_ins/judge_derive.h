// What the stand-ins for testlib.h and the kit's validator call in place of reading. It is compiled
// with other people's flags, so it has only plain types, and is C++11.
#pragma once

#include <cstddef>

namespace judge_derive {

// The pattern of a read that takes one character, whatever follows it.
constexpr const char* kOneCharacter = "[^]";

// `line` is that of the call in the validator's source. With the name, it tells reads apart.

// The number times 10 to the power of `decimals`, as are its bounds.
long long integer(int line, const char* name, long long low, long long high, int decimals);
// A text that matches the pattern, in testlib's syntax. It lasts until the next call.
const char* token(int line, const char* name, const char* pattern, bool is_line);
void separator(char character);
bool at_end(int line);
// The input ends here. Checks may still follow.
void finish();

void passed(int line);
// It returns only while the structure of the input is being probed.
void failed(int line);

}  // namespace judge_derive
