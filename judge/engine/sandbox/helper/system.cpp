#include "engine/sandbox/helper/system.hpp"

#include <dirent.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <cstring>
#include <stdexcept>

namespace judge::helper {

void fail(std::string_view action, std::string_view subject) {
  const char* reason = std::strerror(errno);
  std::string message = "cannot " + std::string(action);
  if (!subject.empty()) message.append(" ").append(subject);
  throw std::runtime_error(message + ": " + reason);
}

UniqueFd open_at(int folder, const std::string& path, int flags, mode_t mode) {
  return UniqueFd(check(::openat(folder, path.c_str(), flags | O_CLOEXEC, mode), "open", path));
}

std::string read_from_start(int fd) {
  std::string text;
  std::array<char, 4096> buffer;
  for (ssize_t count = 0; (count = ::pread(fd, buffer.data(), buffer.size(), text.size())) != 0;) {
    if (count < 0 && errno == ESRCH) return {};  // the file of a process that has just gone
    text.append(buffer.data(), check(count, "read a kernel file"));
  }
  return text;
}

std::optional<std::string> try_read(const std::string& path, int folder) {
  const UniqueFd file(::openat(folder, path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) return std::nullopt;
  return read_from_start(file.get());
}

bool try_write(const std::string& path, std::string_view text, int folder) {
  const UniqueFd file(::openat(folder, path.c_str(), O_WRONLY | O_CLOEXEC));
  return file && ::write(file.get(), text.data(), text.size()) == std::ssize(text);
}

void write_setting(const std::string& path, std::string_view text, int folder) {
  if (!try_write(path, text, folder)) fail("write", path);
}

std::vector<std::string> names_in(const std::string& path, int folder) {
  std::vector<std::string> names;
  const UniqueFd listed(::openat(folder, path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  alignas(dirent64) std::array<char, 8192> buffer;
  for (ssize_t size = 0; (size = ::getdents64(listed.get(), buffer.data(), buffer.size())) > 0;) {
    for (ssize_t at = 0; at < size;) {
      const auto* entry = reinterpret_cast<const dirent64*>(buffer.data() + at);
      const std::string_view name = entry->d_name;
      if (name != "." && name != "..") names.emplace_back(name);
      at += entry->d_reclen;
    }
  }
  return names;
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find(separator), text.size());
    if (end > 0) parts.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

std::uint64_t leading_number(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  std::uint64_t number = 0;
  std::from_chars(text.begin(), text.end(), number);
  return number;
}

std::uint64_t labelled_number(std::string_view text, std::string_view label) {
  for (std::size_t at = text.find(label); at != text.npos; at = text.find(label, at + 1)) {
    if (at == 0 || text[at - 1] == '\n') return leading_number(text.substr(at + label.size()));
  }
  return 0;
}

bool is_within(std::string_view path, std::string_view folder) {
  return folder == "/" ||
         (path.starts_with(folder) && (path.size() == folder.size() || path[folder.size()] == '/'));
}

}  // namespace judge::helper
