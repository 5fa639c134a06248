#include "setter/export/uuid.hpp"

#include <fmt/format.h>

#include <random>

#include "base/hash.hpp"

namespace judge {

std::string uuid_from(std::string_view seed) {
  const std::string hex = Hasher().add(seed).finish();
  return fmt::format("{}-{}-4{}-8{}-{}", hex.substr(0, 8), hex.substr(8, 4), hex.substr(12, 3),
                     hex.substr(15, 3), hex.substr(18, 12));
}

std::string random_uuid() {
  std::random_device device;
  return uuid_from(fmt::format("{} {} {} {}", device(), device(), device(), device()));
}

}  // namespace judge
