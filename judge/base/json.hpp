#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "base/message.hpp"

namespace judge {

// JSON that is malformed, or is not what its reader expects.
class JsonError : public std::runtime_error {
 public:
  explicit JsonError(Message message);
  const Message& message() const { return *message_; }

 private:
  std::shared_ptr<const Message> message_;
};

// The text has more values than Json::parse() was told to take.
class JsonTooLarge : public JsonError {
 public:
  using JsonError::JsonError;
};

// A JSON value, to write or to read. Copies share their arrays and objects, so they are cheap.
//   Json::object({{"id", "sum"}, {"tests", 3}, {"hints", hints}}).dump()
//   Json::parse(body)["id"].text()
class Json {
 public:
  using Array = std::vector<Json>;
  using Member = std::pair<std::string, Json>;

  Json();
  Json(std::nullptr_t);
  Json(bool truth);
  Json(std::int64_t number);
  Json(std::integral auto number) : Json(static_cast<std::int64_t>(number)) {}
  Json(double number);
  Json(std::string text);
  Json(std::string_view text);
  Json(const char* text);
  Json(const Message& message);  // in English
  Json(Array items);
  template <class T>
  Json(const std::vector<T>& items) : Json(Array(items.begin(), items.end())) {}
  template <class T>
  Json(const std::optional<T>& value) : Json(value ? Json(*value) : Json()) {}

  // Out of line, to keep the code of each report small.
  Json(const Json& other);
  Json(Json&& other) noexcept;
  Json& operator=(const Json& other);
  Json& operator=(Json&& other) noexcept;
  ~Json();

  static Json object(std::initializer_list<Member> members = {});
  // Sets a member of an object. Members keep their order.
  Json& add(std::string key, Json value);

  // One line, with its line end. Bytes that are not UTF-8 become U+FFFD, and no character that
  // could steer a terminal is left unescaped.
  std::string dump() const;

  // Throws JsonError, also for text that is nested over 200 deep.
  static Json parse(std::string_view text, std::size_t max_values = SIZE_MAX);

  // False for null and for an absent member.
  explicit operator bool() const;
  bool is_boolean() const;
  bool is_number() const;
  bool is_text() const;
  bool is_array() const;
  bool is_object() const;

  // For a value of another kind, these throw a JsonError that names the field.
  bool has(std::string_view key) const;  // also when it is null
  Json operator[](std::string_view key) const;
  std::vector<std::string> keys() const;
  Array items() const;  // none for null
  std::vector<std::string> texts() const;
  std::string text() const;
  std::string text_or_empty() const;
  std::int64_t integer() const;
  double number() const;
  std::optional<double> number_if_any() const;
  bool boolean() const;

 private:
  friend class JsonBuilder;
  friend class JsonWriter;
  using Object = std::vector<Member>;

  Message name() const;
  template <class T>
  const T& as(std::string_view kind_id) const;

  std::variant<std::nullptr_t, bool, std::int64_t, double, std::string,
               std::shared_ptr<const Array>, std::shared_ptr<Object>>
      value_;
  std::shared_ptr<const Message> name_;  // how a reader came to it; null for the whole
};

}  // namespace judge
