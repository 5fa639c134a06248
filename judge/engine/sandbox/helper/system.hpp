// Checked system calls for the helper. A failure throws, and reaches judge as a message.
#pragma once

#include <fcntl.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/unique_fd.hpp"

namespace judge::helper {

// Throws "cannot ACTION SUBJECT: <errno in words>".
[[noreturn]] void fail(std::string_view action, std::string_view subject = {});

template <class Result>
Result check(Result result, std::string_view action, std::string_view subject = {}) {
  if (result < 0) fail(action, subject);
  return result;
}

UniqueFd open_at(int folder, const std::string& path, int flags, mode_t mode = 0);

// These suit the small files of /proc and of cgroups.
std::string read_from_start(int fd);
std::optional<std::string> try_read(const std::string& path, int folder = AT_FDCWD);
bool try_write(const std::string& path, std::string_view text, int folder = AT_FDCWD);
void write_setting(const std::string& path, std::string_view text, int folder = AT_FDCWD);

// Empty when the folder cannot be read.
std::vector<std::string> names_in(const std::string& path, int folder = AT_FDCWD);

std::vector<std::string> split(std::string_view text, char separator);

// The number at the start of `text`, after any blanks; 0 when there is none.
std::uint64_t leading_number(std::string_view text);

// The number after `label` on the line that starts with it; 0 when there is no such line.
std::uint64_t labelled_number(std::string_view text, std::string_view label);

// Whether `path` is `folder` or lies below it, going by their text.
bool is_within(std::string_view path, std::string_view folder);

}  // namespace judge::helper
