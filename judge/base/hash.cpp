#include "base/hash.hpp"

#include <sodium.h>

#include "base/error.hpp"

namespace judge {
namespace {

constexpr std::size_t kDigestBytes = 32;

using State = crypto_generichash_blake2b_state;

template <std::size_t Size>
State* as_state(std::array<unsigned char, Size>& bytes) {
  static_assert(sizeof(State) <= Size);
  return reinterpret_cast<State*>(bytes.data());
}

}  // namespace

std::string sha256_of(const Blob& blob) {
  crypto_hash_sha256_state state;
  ::crypto_hash_sha256_init(&state);
  BlobReader reader(blob);
  for (std::string_view piece = reader.next(); !piece.empty(); piece = reader.next()) {
    ::crypto_hash_sha256_update(&state, reinterpret_cast<const unsigned char*>(piece.data()),
                                piece.size());
  }
  std::array<unsigned char, crypto_hash_sha256_BYTES> digest{};
  ::crypto_hash_sha256_final(&state, digest.data());
  std::array<char, 2 * digest.size() + 1> hex{};
  return ::sodium_bin2hex(hex.data(), hex.size(), digest.data(), digest.size());
}

Hasher::Hasher() {
  static const bool ready = ::sodium_init() >= 0;
  if (!ready) throw SystemError("", msg("libsodium cannot start"));
  ::crypto_generichash_blake2b_init(as_state(state_), nullptr, 0, kDigestBytes);
}

Hasher& Hasher::append(std::string_view bytes) {
  ::crypto_generichash_blake2b_update(
      as_state(state_), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
  return *this;
}

// Decimal text, since seeds derive from keys and must not depend on the machine's byte order.
Hasher& Hasher::add(std::uint64_t number) {
  return append(std::to_string(number) + ':');
}

Hasher& Hasher::add(std::string_view text) {
  return add(text.size()).append(text);
}

Hasher& Hasher::add(const std::vector<std::string>& texts) {
  add(texts.size());
  for (const std::string& text : texts) add(text);
  return *this;
}

Hasher& Hasher::add(const FileSet& files) {
  add(files.size());
  for (const auto& [name, content] : files) add(name).add(hash_of(content));
  return *this;
}

std::string Hasher::finish() {
  std::array<unsigned char, kDigestBytes> digest{};
  ::crypto_generichash_blake2b_final(as_state(state_), digest.data(), digest.size());
  std::array<char, 2 * kDigestBytes + 1> hex{};
  return ::sodium_bin2hex(hex.data(), hex.size(), digest.data(), digest.size());
}

std::string hash_of(const Blob& blob) {
  Hasher hasher;
  BlobReader reader(blob);
  for (std::string_view chunk = reader.next(); !chunk.empty(); chunk = reader.next()) {
    hasher.append(chunk);
  }
  return hasher.finish();
}

}  // namespace judge
