#pragma once

#include <sys/types.h>

#include <optional>

namespace judge::helper {

// The user and group that programs run as when the helper is root: a number that this sandbox has
// to itself, where the machine has one to spare. Empty when the helper is an ordinary user.
std::optional<uid_t> choose_stranger();

// False for `nobody`, whom other sandboxes and the machine's services may be too.
bool is_private(std::optional<uid_t> stranger);

// Becomes `stranger`, if any, and gives up every capability. For the child between vfork and exec;
// false, with errno, on failure.
bool drop_privileges(std::optional<uid_t> stranger) noexcept;

}  // namespace judge::helper
