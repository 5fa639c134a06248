#include "online/contest/secrets.hpp"

#include <sodium.h>

#include <array>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/hash.hpp"

namespace judge {
namespace {

// OWASP's figures. Each hash records its own, so these can rise in a later release.
constexpr unsigned kPasses = 2;
constexpr std::size_t kMemoryBytes = 19 * kMiB;
constexpr int kBase64 = sodium_base64_VARIANT_ORIGINAL;

void start_sodium() {
  static const int status = sodium_init();
  if (status < 0) throw SystemError("libsodium", msg("cannot be started"));
}

const unsigned char* bytes_of(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

}  // namespace

std::string random_token() {
  start_sodium();
  std::array<unsigned char, 24> bytes{};
  randombytes_buf(bytes.data(), bytes.size());
  std::array<char, 2 * bytes.size() + 1> digits{};
  return sodium_bin2hex(digits.data(), digits.size(), bytes.data(), bytes.size());
}

// BLAKE2b cannot be extended, so a key in front makes a sound MAC.
std::string keyed_hash(std::string_view key, std::string_view text) {
  return Hasher().add(key).add(text).finish();
}

bool is_same_secret(std::string_view one, std::string_view other) {
  return one.size() == other.size() && sodium_memcmp(one.data(), other.data(), one.size()) == 0;
}

std::string hash_password(std::string_view password) {
  start_sodium();
  std::array<char, crypto_pwhash_argon2id_STRBYTES> hash{};
  if (crypto_pwhash_argon2id_str(hash.data(), password.data(), password.size(), kPasses,
                                 kMemoryBytes) != 0) {
    throw SystemError("", msg("there is not enough memory to hash a password"));
  }
  return hash.data();
}

bool is_password_of(const std::string& hash, std::string_view password) {
  start_sodium();
  return crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
}

std::string to_base64(std::string_view bytes) {
  std::string text(sodium_base64_encoded_len(bytes.size(), kBase64), '\0');
  sodium_bin2base64(text.data(), text.size(), bytes_of(bytes), bytes.size(), kBase64);
  text.pop_back();
  return text;
}

std::optional<std::string> from_base64(std::string_view text) {
  std::string bytes(text.size(), '\0');
  std::size_t size = 0;
  if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), text.data(),
                        text.size(), " \r\n", &size, nullptr, kBase64) != 0) {
    return std::nullopt;
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace judge
