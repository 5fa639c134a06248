#include "engine/toolchain/cache_entry.hpp"

#include <bit>
#include <cstring>

#include "base/wire.hpp"

namespace judge {
namespace {

constexpr std::size_t kWordBytes = sizeof(std::uint64_t);
// A larger entry stays on disk, at the price of an open descriptor.
constexpr std::uint64_t kMaxBytesInMemory = 4 * kMiB;

struct IndexRow {
  std::string name;
  std::uint64_t size = 0;

  void fields(auto& visit) { visit(name, size); }
};

// Finds accidents, not forgeries, several times as fast as a cryptographic hash. Each step is
// reversible, so damage within one word always shows.
class Checksum {
 public:
  void add(std::string_view bytes) {
    for (; !bytes.empty() && length_ % kWordBytes != 0; bytes.remove_prefix(1)) add_byte(bytes[0]);
    const char* at = bytes.data();
    const char* const end = at + bytes.size() / kWordBytes * kWordBytes;
    std::uint64_t state = state_;
    for (; at != end; at += kWordBytes) state = mixed(state, at);
    state_ = state;
    length_ += end - bytes.data();
    for (const char byte : bytes.substr(end - bytes.data())) add_byte(byte);
  }

  std::uint64_t value() const { return mixed(state_, partial_word_) ^ length_; }

 private:
  static std::uint64_t mixed(std::uint64_t state, const char* bytes) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, kWordBytes);
    return std::rotl((state ^ word) * 0x9e3779b97f4a7c15, 29);
  }

  void add_byte(char byte) {
    partial_word_[length_++ % kWordBytes] = byte;
    if (length_ % kWordBytes != 0) return;
    state_ = mixed(state_, partial_word_);
    std::memset(partial_word_, 0, kWordBytes);
  }

  std::uint64_t state_ = 1;
  std::uint64_t length_ = 0;
  char partial_word_[kWordBytes] = {};
};

}  // namespace

void write_cache_entry(int fd, std::string_view name, const FileSet& files) {
  Checksum checksum;
  checksum.add(name);
  std::vector<IndexRow> index;
  for (const auto& [file, content] : files) {
    index.push_back({.name = file});
    BlobReader reader(content);
    for (std::string_view chunk = reader.next(); !chunk.empty(); chunk = reader.next()) {
      checksum.add(chunk);
      write_all(fd, chunk);
      index.back().size += chunk.size();
    }
  }
  std::string trailer = wire::encode(std::move(index));
  trailer += wire::encode<std::uint64_t>(trailer.size());
  checksum.add(trailer);
  write_all(fd, trailer + wire::encode(checksum.value()));
}

std::optional<FileSet> read_cache_entry(UniqueFd file, std::uint64_t size, std::string_view name) {
  if (size < 2 * kWordBytes) return std::nullopt;
  const auto shared = std::make_shared<const UniqueFd>(std::move(file));
  const auto read = [&](std::uint64_t offset, std::uint64_t length) {
    std::string bytes(length, '\0');
    if (::pread(shared->get(), bytes.data(), length, offset) != static_cast<ssize_t>(length)) {
      throw wire::Malformed();
    }
    return bytes;
  };
  try {
    // No size that the entry states is believed before the checksum is.
    Checksum checksum;
    checksum.add(name);
    BlobReader reader(Blob::of_range(shared, 0, size - kWordBytes));
    for (std::string_view chunk = reader.next(); !chunk.empty(); chunk = reader.next()) {
      checksum.add(chunk);
    }
    if (read(size - kWordBytes, kWordBytes) != wire::encode(checksum.value())) return std::nullopt;

    const std::uint64_t index_end = size - 2 * kWordBytes;
    const auto index_size = wire::decode<std::uint64_t>(read(index_end, kWordBytes));
    if (index_size > index_end) return std::nullopt;
    const std::uint64_t index_start = index_end - index_size;
    FileSet files;
    std::uint64_t offset = 0;
    for (const auto& row : wire::decode<std::vector<IndexRow>>(read(index_start, index_size))) {
      if (row.size > index_start - offset) return std::nullopt;
      files[row.name] = size <= kMaxBytesInMemory ? Blob(read(offset, row.size))
                                                  : Blob::of_range(shared, offset, row.size);
      offset += row.size;
    }
    return files;
  } catch (const wire::Malformed&) {
    return std::nullopt;
  }
}

}  // namespace judge
