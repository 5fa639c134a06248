// Where a server keeps its database, its snapshots and its worker token.
#pragma once

#include <cstdint>
#include <string>

#include "base/files.hpp"
#include "base/unique_fd.hpp"

namespace judge::server {

// Beside the contest's file; else in the workspace; else in the user's home. Either may be empty.
fs::path default_data_folder(const fs::path& contest_file, const fs::path& workspace,
                             const std::string& contest_id);

// Makes the folder, private to this user, and keeps other servers out while the result lives.
UniqueFd lock_data_folder(const fs::path& folder);

// From the folder's file of that name, which is made when it is missing.
std::string worker_token_in(const fs::path& folder);

// Copies the database, also while it is in use, to a new file. Returns its number of submissions.
std::int64_t back_up_data(const fs::path& folder, const fs::path& copy);

}  // namespace judge::server
