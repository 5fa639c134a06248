#pragma once

#include <string>
#include <vector>

#include "base/files.hpp"

namespace judge::server {

struct RemoteProblem {
  std::string id, label, name;
};

// The problem that `wanted` names; without that, the one that the file's or its folder's name does.
// A wrong guess costs a penalty, so it throws UserError unless exactly one fits.
RemoteProblem choose_problem(const std::vector<RemoteProblem>& problems, const std::string& wanted,
                             const fs::path& file);

}  // namespace judge::server
