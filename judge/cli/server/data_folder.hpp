#pragma once

#include <string>

#include "cli/command.hpp"

namespace judge::server {

// By --contest, --practice and the workspace. Empty for practice.
fs::path contest_file_of(const Invocation& call);

// --data, else a folder beside the contest's file, in the workspace, or in the user's home.
fs::path data_folder_of(const Invocation& call, const std::string& contest_id);

// Makes the folder, private to this user, and keeps other servers out while the result lives.
UniqueFd claim_data_folder(const fs::path& folder);

// From the folder's file of that name, which is made when it is missing.
std::string worker_token_in(const fs::path& folder);

}  // namespace judge::server
