// What the readers of one file and of several have in common.
#pragma once

#include <string>
#include <string_view>

#include "engine/toolchain/source.hpp"

namespace judge {

inline constexpr std::size_t kMaxSourceFiles = 256;

// `text` comes from decode_text().
bool looks_binary(std::string_view text);

// Throws UserError.
void check_source_size(const std::string& name, std::uint64_t bytes);

// The user's own name where it is safe, so that the compiler's messages speak of their file.
std::string name_in_sandbox(const std::string& name, const Language& language);

// Adds the file as UTF-8. Notes an encoding that Baekjoon would refuse, and one that was assumed
// for a literal or a name.
void add_file(Source& source, const std::string& name, std::string_view bytes);

// The last step, once the files and the main one are there.
void finish_source(Source& source);

}  // namespace judge
