#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/sandbox/protocol.hpp"

namespace judge::helper {

// The part of the host's files that a sandbox may see.
struct HostView {
  std::vector<std::string> shown;            // free of links, and none inside another
  std::vector<std::string> hidden;           // folders inside those
  std::map<std::string, std::string> links;  // met on the way to them: path and target
};

HostView plan_host_view(const protocol::Setup& setup);

}  // namespace judge::helper
