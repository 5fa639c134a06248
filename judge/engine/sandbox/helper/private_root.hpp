#pragma once

#include "engine/sandbox/protocol.hpp"

namespace judge::helper {

inline constexpr const char* kFilesFolder = "/box";
inline constexpr const char* kWorkFolder = "/scratch";

// Builds a root in memory that holds what `setup` asks for, and moves into it. The caller has a
// mount namespace of its own. The root stays writable until make_root_read_only().
void enter_private_root(const protocol::Setup& setup);
void make_root_read_only();

}  // namespace judge::helper
