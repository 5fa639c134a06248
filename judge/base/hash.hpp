#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/blob.hpp"
#include "base/file_set.hpp"

namespace judge {

// BLAKE2b-256 of the bytes, in hexadecimal: what `b2sum -l 256` prints.
std::string hash_of(const Blob& blob);

// For comparing with the hashes that other tools state.
std::string sha256_of(const Blob& blob);

// Hashes a sequence of values into a key. Each is framed, so ("ab", "c") differs from ("a", "bc").
class Hasher {
 public:
  Hasher();

  Hasher& add(std::string_view text);
  Hasher& add(std::uint64_t number);
  Hasher& add(const std::vector<std::string>& texts);
  Hasher& add(const FileSet& files);
  // Adds bytes with no frame.
  Hasher& append(std::string_view bytes);

  // 64 hexadecimal digits. The hasher is spent afterwards.
  std::string finish();

 private:
  alignas(64) std::array<unsigned char, 384> state_;
};

}  // namespace judge
