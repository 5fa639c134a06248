#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "base/message.hpp"

namespace judge::helper {

// A failure that judge can translate. The helper links to nothing, so this is a Message in parts:
// a message_id(), and the value for its {} if it has one.
struct Obstacle : std::runtime_error {
  explicit Obstacle(std::string_view id, std::string its_value = {})
      : std::runtime_error(std::string(id)), value(std::move(its_value)) {}

  std::string value;
};

}  // namespace judge::helper
