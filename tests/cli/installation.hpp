#pragma once

#include <filesystem>

namespace judge::e2e {

// The source tree that these tests were built from.
std::filesystem::path checkout();

std::filesystem::path build_folder();

// The binary in the build folder.
std::filesystem::path built_judge();

// The built-in problems are a thousand files, which most tests have no use for.
enum class BuiltIns { with, without };

// Copies the binary and all that it needs into `prefix`, readable by everyone, and returns the
// copy of the binary. The checkout itself may be closed to other users.
std::filesystem::path install_judge(const std::filesystem::path& prefix, BuiltIns built_ins);

}  // namespace judge::e2e
