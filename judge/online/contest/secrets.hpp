// Tokens and passwords, by libsodium.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace judge {

// 192 random bits, in hexadecimal.
std::string random_token();

// A hash of `text` that only the holder of `key` can make, in hexadecimal.
std::string keyed_hash(std::string_view key, std::string_view text);

// Takes the same time wherever they differ.
bool is_same_secret(std::string_view one, std::string_view other);

// Argon2id. Each call takes 19 MiB, and a core for some 30 ms.
std::string hash_password(std::string_view password);
bool is_password_of(const std::string& hash, std::string_view password);

std::string to_base64(std::string_view bytes);
std::optional<std::string> from_base64(std::string_view text);

}  // namespace judge
