#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "base/message.hpp"

namespace judge {

// A JSON value to be printed. It keeps nlohmann-json, which is slow to compile, in one file.
//   Json::object({{"id", "sum"}, {"tests", 3}, {"hints", hints}}).dump()
class Json {
 public:
  using Array = std::vector<Json>;
  using Member = std::pair<std::string, Json>;
  using Object = std::vector<Member>;

  Json() = default;
  Json(std::nullptr_t) {}
  Json(bool truth) : value_(truth) {}
  Json(std::integral auto number) : value_(static_cast<std::int64_t>(number)) {}
  Json(double number) : value_(number) {}
  Json(std::string text) : value_(std::move(text)) {}
  Json(std::string_view text) : value_(std::string(text)) {}
  Json(const Message& message) : value_(message.english()) {}
  Json(const char* text) : value_(std::string(text)) {}
  template <class T>
  Json(const std::vector<T>& items) : value_(Array(items.begin(), items.end())) {}
  template <class T>
  Json(const std::optional<T>& value) : Json(value ? Json(*value) : Json()) {}

  static Json object(std::initializer_list<Member> members = {});

  // Appends a member to an object. Members keep their order.
  Json& add(std::string key, Json value);

  // One line, with its line end. Bytes that are not UTF-8 become U+FFFD, and no character that
  // could steer a terminal is left unescaped.
  std::string dump() const;

 private:
  friend struct JsonConverter;

  std::variant<std::nullptr_t, bool, std::int64_t, double, std::string, Array, Object> value_;
};

}  // namespace judge
