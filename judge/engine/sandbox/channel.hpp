// Frames over a stream socket. Header-only, since the helper links to none of our libraries.
#pragma once

#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "base/unique_fd.hpp"
#include "engine/sandbox/protocol.hpp"

namespace judge::protocol {

class ChannelClosed : public std::runtime_error {
 public:
  ChannelClosed() : std::runtime_error("the sandbox's connection closed") {}
};

struct Frame {
  Kind kind = Kind::closed;
  std::uint64_t size = 0;  // of the payload, which is still to be read
  std::vector<UniqueFd> descriptors;
};

class Channel {
 public:
  explicit Channel(UniqueFd socket) : socket_(std::move(socket)) {}

  int fd() const { return socket_.get(); }
  void close() { socket_.reset(); }

  void send(Kind kind, std::string_view payload = {}, std::span<const int> descriptors = {}) const {
    send_bytes(header(kind, payload.size()).append(payload), descriptors);
  }

  // The caller goes on to send exactly `size` bytes of content.
  void announce_file(std::string_view name, std::uint64_t size) const {
    send_bytes(header(Kind::file_name, name.size()).append(name) +
               header(Kind::file_content, size));
  }

  void send_bytes(std::string_view bytes, std::span<const int> descriptors = {}) const {
    while (!bytes.empty()) {
      iovec data{const_cast<char*>(bytes.data()), bytes.size()};
      msghdr message{.msg_iov = &data, .msg_iovlen = 1};
      Control control{};
      if (!descriptors.empty()) {
        message.msg_control = control.bytes.data();
        message.msg_controllen = CMSG_SPACE(descriptors.size_bytes());
        cmsghdr* rights = CMSG_FIRSTHDR(&message);
        rights->cmsg_level = SOL_SOCKET;
        rights->cmsg_type = SCM_RIGHTS;
        rights->cmsg_len = CMSG_LEN(descriptors.size_bytes());
        std::memcpy(CMSG_DATA(rights), descriptors.data(), descriptors.size_bytes());
      }
      const ssize_t sent = ::sendmsg(fd(), &message, MSG_NOSIGNAL);
      if (sent < 0 && errno == EINTR) continue;
      if (sent < 0) throw ChannelClosed();
      bytes.remove_prefix(sent);
      descriptors = {};
    }
  }

  Frame receive() const {
    Header head{};
    iovec data{&head, sizeof head};
    Control control{};
    msghdr message{.msg_iov = &data,
                   .msg_iovlen = 1,
                   .msg_control = control.bytes.data(),
                   .msg_controllen = control.bytes.size()};
    ssize_t count = 0;
    do {
      count = ::recvmsg(fd(), &message, MSG_CMSG_CLOEXEC);
    } while (count < 0 && errno == EINTR);
    if (count <= 0) return {};

    Frame frame;
    if (const cmsghdr* rights = CMSG_FIRSTHDR(&message)) {
      std::array<int, kMaxDescriptors + 1> numbers{};
      const std::size_t bytes = rights->cmsg_len - CMSG_LEN(0);
      std::memcpy(numbers.data(), CMSG_DATA(rights), bytes);
      for (std::size_t i = 0; i < bytes / sizeof(int); ++i) {
        frame.descriptors.emplace_back(numbers[i]);
      }
    }
    read_exactly(reinterpret_cast<char*>(&head) + count, sizeof head - count);
    frame.kind = head.kind;
    frame.size = head.size;
    return frame;
  }

  std::string payload(const Frame& frame) const {
    std::string bytes(frame.size, '\0');
    read_exactly(bytes.data(), bytes.size());
    return bytes;
  }

  // Passes the next frame, a file's content, to `sink` piece by piece.
  void receive_content(const auto& sink) const {
    const Frame frame = receive();
    if (frame.kind != Kind::file_content) throw ChannelClosed();
    std::array<char, 64 << 10> buffer;
    for (std::uint64_t left = frame.size; left > 0;) {
      const std::size_t size = std::min<std::uint64_t>(left, buffer.size());
      read_exactly(buffer.data(), size);
      sink(std::string_view(buffer.data(), size));
      left -= size;
    }
  }

 private:
  static constexpr std::size_t kMaxDescriptors = 4;

  struct Header {
    Kind kind;
    std::uint64_t size;
  };
  struct Control {
    alignas(cmsghdr) std::array<char, CMSG_SPACE(kMaxDescriptors * sizeof(int))> bytes;
  };

  static std::string header(Kind kind, std::uint64_t size) {
    const Header head{kind, size};
    return {reinterpret_cast<const char*>(&head), sizeof head};
  }

  void read_exactly(char* buffer, std::size_t size) const {
    while (size > 0) {
      const ssize_t count = ::read(fd(), buffer, size);
      if (count < 0 && errno == EINTR) continue;
      if (count <= 0) throw ChannelClosed();
      buffer += count;
      size -= count;
    }
  }

  UniqueFd socket_;
};

}  // namespace judge::protocol
