#pragma once

#include <filesystem>

namespace judge::e2e {

// The source tree that these tests were built from.
std::filesystem::path checkout();

std::filesystem::path build_folder();

// The binary in the build folder.
std::filesystem::path built_judge();

// Copies the binary and all that it needs into `prefix`, readable by everyone, and returns the
// copy of the binary. The checkout itself may be closed to other users.
std::filesystem::path install_judge(const std::filesystem::path& prefix);

}  // namespace judge::e2e
