#include "engine/sandbox/output_capture.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "base/error.hpp"

namespace judge {

OutputCapture::OutputCapture() {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw_errno(msg("cannot create a pipe"));
  read_end_.reset(ends[0]);
  write_end_.reset(ends[1]);
  // The mode lets a program that runs as another user open /dev/stdout.
  if (::fcntl(ends[0], F_SETFL, O_NONBLOCK) != 0 || ::fchmod(ends[1], 0222) != 0) {
    throw_errno(msg("cannot set up a pipe"));
  }
}

bool OutputCapture::read_some(std::int64_t& allowance) {
  if (!read_end_) return false;
  std::array<char, 64 * kKiB> buffer;
  const ssize_t count = ::read(read_end_.get(), buffer.data(), buffer.size());
  if (count < 0 && errno == EAGAIN) return false;
  if (count < 0) throw_errno(msg("cannot read a program's output"));
  if (count == 0) {
    read_end_.reset();
    return false;
  }
  const std::size_t kept = std::clamp<std::int64_t>(allowance, 0, count);
  writer_.append({buffer.data(), kept});
  allowance -= count;
  return true;
}

}  // namespace judge
