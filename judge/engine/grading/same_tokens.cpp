#include "engine/grading/same_tokens.hpp"

#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "base/read_alike.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

constexpr std::size_t kBlock = 64;
constexpr std::size_t kBlocksAtOnce = 128;

using Bytes = unsigned char __attribute__((vector_size(16)));

// Copies a block with a space for each blank, and returns one bit for each of them.
std::uint64_t unify_blanks(const char* from, char* to) {
  static_assert(std::endian::native == std::endian::little);
  constexpr Bytes kBits = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
  std::uint64_t blanks = 0;
#pragma GCC unroll 4
  for (std::size_t at = 0; at < kBlock; at += sizeof(Bytes)) {
    Bytes bytes;
    std::memcpy(&bytes, from + at, sizeof bytes);
    const auto is_blank = reinterpret_cast<Bytes>((bytes == ' ') | (bytes - '\t' <= '\r' - '\t'));
    bytes = (bytes & ~is_blank) | (is_blank & ' ');
    std::memcpy(to + at, &bytes, sizeof bytes);
    // The multiplication adds a word's bytes up in its top one.
    const auto words = std::bit_cast<std::array<std::uint64_t, 2>>(is_blank & kBits);
    constexpr std::uint64_t kSum = 0x0101010101010101;
    blanks |= ((words[0] * kSum >> 56) | (words[1] * kSum >> 56 << 8)) << at;
  }
  return blanks;
}

// A text with exactly one space after each token, and no other blanks.
class SqueezedReader {
 public:
  explicit SqueezedReader(const Blob& blob) : reader_(blob) {}

  // Valid until the next call; empty at the end.
  std::string_view next() {
    char* end = buffer_.data();
    while (end == buffer_.data()) {
      if (chunk_.empty()) chunk_ = reader_.next();
      if (chunk_.empty()) return std::exchange(after_blank_, true) ? "" : " ";
      for (std::size_t block = 0; block < kBlocksAtOnce && !chunk_.empty(); ++block)
        end = squeeze_block(end);
    }
    return {buffer_.data(), end};
  }

 private:
  char* squeeze_block(char* to) {
    if (chunk_.size() < kBlock) return squeeze_rest(to);
    const std::uint64_t blanks = unify_blanks(chunk_.data(), to);
    std::uint64_t spare = blanks & (blanks << 1 | (after_blank_ ? 1 : 0));
    after_blank_ = blanks >> (kBlock - 1) != 0;
    char* end = to + kBlock;
    if (spare != 0) {
      // What follows a spare blank moves up over it. A copy of fixed size is the fastest.
      std::array<char, 2 * kBlock> unified{};
      std::memcpy(unified.data(), to, kBlock);
      for (; spare != 0; spare &= spare - 1, --end) {
        const int place = std::countr_zero(spare);
        std::memcpy(end - kBlock + place, unified.data() + place + 1, kBlock);
      }
    }
    chunk_.remove_prefix(kBlock);
    return end;
  }

  char* squeeze_rest(char* to) {
    for (const char c : std::exchange(chunk_, {})) {
      const bool is_blank = is_space(c);
      if (!is_blank || !after_blank_) *to++ = is_blank ? ' ' : c;
      after_blank_ = is_blank;
    }
    return to;
  }

  BlobReader reader_;
  std::string_view chunk_;
  bool after_blank_ = true;
  std::array<char, kBlock*(kBlocksAtOnce + 1)> buffer_;
};

}  // namespace

bool have_same_tokens(const Blob& left, const Blob& right) {
  return read_alike(SqueezedReader(left), SqueezedReader(right));
}

}  // namespace judge
