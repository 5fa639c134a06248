#include "base/blob.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "base/error.hpp"
#include "base/read_alike.hpp"

namespace judge {
namespace {

constexpr std::uint64_t kChunkBytes = 64 * kKiB;
constexpr std::uint64_t kMaxBytesInMemory = 4 * kMiB;

std::uint64_t size_of(int fd) {
  struct stat status {};
  if (::fstat(fd, &status) != 0) throw_errno(msg("cannot examine a file"));
  return status.st_size;
}

std::string read_rest(BlobReader& reader, std::uint64_t max_bytes) {
  std::string bytes;
  while (bytes.size() < max_bytes) {
    const std::string_view chunk = reader.next();
    if (chunk.empty()) break;
    bytes += chunk.substr(0, max_bytes - bytes.size());
  }
  return bytes;
}

}  // namespace

Blob::Blob(std::string bytes)
    : memory_(std::make_shared<const std::string>(std::move(bytes))), size_(memory_->size()) {}

Blob Blob::of_file(fs::path path) {
  Blob blob;
  blob.path_ = std::move(path);
  return blob;
}

Blob Blob::of_range(std::shared_ptr<const UniqueFd> file, std::uint64_t offset,
                    std::uint64_t size) {
  Blob blob;
  blob.file_ = std::move(file);
  blob.offset_ = offset;
  blob.size_ = size;
  return blob;
}

Blob Blob::drain(int fd, std::uint64_t max_bytes) {
  BlobWriter writer;
  std::array<char, kChunkBytes> buffer;
  while (writer.size() <= max_bytes) {
    const std::size_t count = read_some(fd, buffer.data(), buffer.size());
    if (count == 0) break;
    writer.append({buffer.data(), count});
  }
  return writer.finish();
}

Blob Blob::made_from(fs::path path) const {
  Blob blob = memory_ || file_ ? *this : Blob(text());
  blob.path_ = std::move(path);
  return blob;
}

std::uint64_t Blob::size() const {
  return is_read_by_path() ? size_of(open_for_reading(path_).get()) : size_;
}

std::string Blob::head(std::uint64_t max_bytes) const {
  BlobReader reader(*this);
  return read_rest(reader, max_bytes);
}

std::string Blob::tail(std::uint64_t max_bytes) const {
  const std::uint64_t total = size();
  BlobReader reader(*this, total - std::min(total, max_bytes));
  return read_rest(reader, max_bytes);
}

void Blob::write_to(int fd, std::string_view name) const {
  BlobReader reader(*this);
  for (std::string_view chunk = reader.next(); !chunk.empty(); chunk = reader.next()) {
    write_all(fd, chunk, name);
  }
}

Blob Blob::preloaded() const {
  if (!is_read_by_path()) return *this;
  BlobReader reader(*this);
  return reader.size() <= kChunkBytes ? Blob(read_rest(reader, kChunkBytes)) : *this;
}

UniqueFd Blob::sealed_copy() const {
  if (size() <= kMaxBytesInMemory) {
    UniqueFd fd{::memfd_create("data", MFD_CLOEXEC | MFD_ALLOW_SEALING)};
    if (!fd) throw_errno(msg("cannot create a file in memory"));
    write_to(fd.get());
    const int seals = F_SEAL_SEAL | F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_WRITE;
    if (::fcntl(fd.get(), F_ADD_SEALS, seals) != 0 || ::lseek(fd.get(), 0, SEEK_SET) != 0) {
      throw_errno(msg("cannot seal a file in memory"));
    }
    return fd;
  }
  // Too large to pin in memory. The mode stands in for the seals: no solution may call chmod.
  const UniqueFd copy = open_anonymous_file();
  write_to(copy.get());
  if (::fchmod(copy.get(), 0444) != 0) throw_errno(msg("cannot protect a temporary file"));
  const std::string link = "/proc/self/fd/" + std::to_string(copy.get());
  UniqueFd read_only{::open(link.c_str(), O_RDONLY | O_CLOEXEC)};
  if (!read_only) throw_errno(msg("cannot reopen a temporary file"));
  return read_only;
}

bool Blob::operator==(const Blob& other) const {
  return read_alike(BlobReader(*this), BlobReader(other));
}

BlobReader::BlobReader(Blob blob, std::uint64_t start) : blob_(std::move(blob)), position_(start) {
  if (blob_.is_read_by_path()) {
    blob_.file_ = std::make_shared<const UniqueFd>(open_for_reading(blob_.path_));
    blob_.size_ = size_of(blob_.file_->get());
  }
}

std::string_view BlobReader::next() {
  if (position_ >= blob_.size_) return {};
  if (blob_.memory_) {
    return std::string_view(*blob_.memory_).substr(std::exchange(position_, blob_.size_));
  }
  const std::size_t wanted = std::min(kChunkBytes, blob_.size_ - position_);
  if (!buffer_) buffer_ = std::make_unique_for_overwrite<char[]>(wanted);
  ssize_t count = 0;
  do {
    count = ::pread(blob_.file_->get(), buffer_.get(), wanted, blob_.offset_ + position_);
  } while (count < 0 && errno == EINTR);
  if (count < 0) throw_errno(msg("cannot read"), blob_.path_.native());
  if (count == 0)
    throw SystemError(blob_.path_, msg("shrank while it was being read"), msg("try again"));
  position_ += count;
  return {buffer_.get(), static_cast<std::size_t>(count)};
}

void BlobWriter::append(std::string_view bytes) {
  size_ += bytes.size();
  if (size_ <= kMaxBytesInMemory) {
    memory_ += bytes;
    return;
  }
  if (!file_) {
    file_ = open_anonymous_file();
    write_all(file_.get(), std::exchange(memory_, {}));
  }
  write_all(file_.get(), bytes);
}

Blob BlobWriter::finish() {
  if (!file_) return Blob(std::move(memory_));
  return Blob::of_range(std::make_shared<const UniqueFd>(std::move(file_)), 0, size_);
}

}  // namespace judge
