#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "base/files.hpp"
#include "base/unique_fd.hpp"

namespace judge {

// Immutable bytes of any size, in memory or in a file: a test, an output, a binary. Copies share
// the bytes. Code that may meet a large one reads it through a BlobReader.
class Blob {
 public:
  Blob() = default;
  explicit Blob(std::string bytes);
  // The file is opened each time that the blob is read.
  static Blob of_file(fs::path path);
  // `size` bytes from `offset` of an open file that nobody changes.
  static Blob of_range(std::shared_ptr<const UniqueFd> file, std::uint64_t offset,
                       std::uint64_t size);
  // Reads a descriptor to its end, or until it has more than `max_bytes`.
  static Blob drain(int fd, std::uint64_t max_bytes = UINT64_MAX);

  std::uint64_t size() const;
  // Empty unless the blob came from of_file() or made_from().
  const fs::path& path() const { return path_; }
  // The same bytes, with the path of the file that they were derived from.
  Blob made_from(fs::path path) const;

  std::string head(std::uint64_t max_bytes) const;
  std::string tail(std::uint64_t max_bytes) const;
  std::string text() const { return head(UINT64_MAX); }
  void write_to(int fd, std::string_view name = {}) const;

  // The same bytes, held in memory if they are few, for a caller that reads them several times.
  Blob preloaded() const;

  // A private read-only copy, positioned at its start, that is safe to hand to a stranger.
  UniqueFd sealed_copy() const;

  bool operator==(const Blob& other) const;

 private:
  friend class BlobReader;

  bool is_read_by_path() const { return !path_.empty() && !memory_ && !file_; }

  std::shared_ptr<const std::string> memory_;
  fs::path path_;
  std::shared_ptr<const UniqueFd> file_;
  std::uint64_t offset_ = 0;
  std::uint64_t size_ = 0;
};

class BlobReader {
 public:
  explicit BlobReader(Blob blob, std::uint64_t start = 0);

  std::uint64_t size() const { return blob_.size_; }
  // The next bytes, valid until the next call; empty at the end.
  std::string_view next();

 private:
  Blob blob_;
  std::uint64_t position_;
  std::unique_ptr<char[]> buffer_;
};

// Collects bytes in memory, and moves them to an anonymous file once they are many.
class BlobWriter {
 public:
  void append(std::string_view bytes);
  std::uint64_t size() const { return size_; }
  Blob finish();

 private:
  std::string memory_;
  UniqueFd file_;
  std::uint64_t size_ = 0;
};

}  // namespace judge
