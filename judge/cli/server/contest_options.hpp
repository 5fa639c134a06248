// The options that `serve` and `backup` share.
#pragma once

#include <string>

#include "cli/command.hpp"

namespace judge::server {

// By --contest, --practice and the workspace. Empty for practice.
fs::path contest_file_of(const Invocation& call);

// --data, else the default.
fs::path data_folder_of(const Invocation& call, const std::string& contest_id);

}  // namespace judge::server
