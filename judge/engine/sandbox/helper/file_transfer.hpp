#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

#include "engine/sandbox/channel.hpp"

namespace judge::helper {

// Writes the next `count` files of the channel below `folder`, where no program has been yet.
void receive_files(const protocol::Channel& channel, std::uint64_t count, const std::string& folder,
                   std::optional<uid_t> owner);

// Sends the regular files below the current folder that match a pattern, as long as they fit into
// `max_bytes` together. No process of the run may be left.
void send_matching_files(const protocol::Channel& channel, const std::vector<std::string>& patterns,
                         std::uint64_t max_bytes);

}  // namespace judge::helper
