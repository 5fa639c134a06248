#include "engine/sandbox/helper/file_transfer.hpp"

#include <fnmatch.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>

#include "engine/sandbox/helper/obstacle.hpp"
#include "engine/sandbox/helper/system.hpp"

namespace judge::helper {
namespace {

using protocol::Channel;

constexpr std::size_t kMaxPathLength = 1024;

UniqueFd create_file(const std::string& folder, const std::string& name,
                     std::optional<uid_t> owner) {
  const std::vector<std::string> parts = split(name, '/');
  if (parts.empty() || name.starts_with('/') || std::ranges::count(parts, "..") > 0) {
    throw Obstacle(message_id("refusing a file name that leaves its folder: {}"), name);
  }
  const auto give_away = [&](const std::string& path) {
    if (owner) check(::lchown(path.c_str(), *owner, *owner), "hand over", name);
  };
  std::string path = folder;
  for (std::size_t i = 0; i + 1 < parts.size(); ++i) {
    path += "/" + parts[i];
    if (::mkdir(path.c_str(), 0755) == 0) give_away(path);
  }
  path += "/" + parts.back();
  UniqueFd file = open_at(AT_FDCWD, path, O_WRONLY | O_CREAT | O_EXCL, 0755);
  give_away(path);
  return file;
}

class Collector {
 public:
  Collector(const Channel& channel, const std::vector<std::string>& patterns,
            std::uint64_t max_bytes)
      : channel_(channel), patterns_(patterns), bytes_left_(max_bytes) {}

  void visit(const std::string& prefix) {
    std::vector<std::string> names = names_in(prefix + ".");
    std::ranges::sort(names);
    for (const std::string& name : names) {
      const std::string path = prefix + name;
      struct stat status {};
      if (path.size() > kMaxPathLength || ::lstat(path.c_str(), &status) != 0) continue;
      if (S_ISDIR(status.st_mode)) visit(path + "/");
      if (S_ISREG(status.st_mode) && is_wanted(path)) send(path, status.st_size);
    }
  }

 private:
  bool is_wanted(const std::string& path) const {
    return std::ranges::any_of(patterns_, [&](const std::string& pattern) {
      return pattern == path || ::fnmatch(pattern.c_str(), path.c_str(), 0) == 0;
    });
  }

  // Holes and hard links can make the files far larger than their folder.
  void send(const std::string& path, std::uint64_t size) {
    const UniqueFd file(::open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_CLOEXEC));
    if (!file || size > bytes_left_) return;
    bytes_left_ -= size;
    channel_.announce_file(path, size);
    while (size > 0) {
      const ssize_t count = ::read(file.get(), buffer_.data(), std::min(size, buffer_.size()));
      if (count <= 0) throw protocol::ChannelClosed();  // no message can follow half a file
      channel_.send_bytes({buffer_.data(), static_cast<std::size_t>(count)});
      size -= count;
    }
  }

  const Channel& channel_;
  const std::vector<std::string>& patterns_;
  std::uint64_t bytes_left_;
  std::array<char, 64 << 10> buffer_{};
};

}  // namespace

void receive_files(const Channel& channel, std::uint64_t count, const std::string& folder,
                   std::optional<uid_t> owner) {
  for (; count > 0; --count) {
    const protocol::Frame frame = channel.receive();
    if (frame.kind != protocol::Kind::file_name) throw protocol::ChannelClosed();
    const std::string name = channel.payload(frame);
    const UniqueFd file = create_file(folder, name, owner);
    channel.receive_content([&](std::string_view bytes) {
      while (!bytes.empty()) {
        bytes.remove_prefix(check(::write(file.get(), bytes.data(), bytes.size()), "write", name));
      }
    });
  }
}

void send_matching_files(const Channel& channel, const std::vector<std::string>& patterns,
                         std::uint64_t max_bytes) {
  if (!patterns.empty()) Collector(channel, patterns, max_bytes).visit("");
}

}  // namespace judge::helper
