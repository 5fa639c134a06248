#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace judge::testing {

// The bytes of a file. Throws when it cannot be opened.
std::string read_text(const std::filesystem::path& file);

// Writes or replaces a file, making its parent folders.
void write_text(const std::filesystem::path& file, std::string_view text);

}  // namespace judge::testing
