#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge::http {

// A JSON value that came from outside. It keeps nlohmann-json's parser in one file. Damaged text,
// and a value of the wrong kind, throw a Refusal that names the field.
class JsonInput {
 public:
  static JsonInput parse(std::string_view text);

  // False for an absent field and for null.
  explicit operator bool() const { return value_ != nullptr; }

  JsonInput operator[](const std::string& key) const;
  // Empty for an absent value.
  std::vector<JsonInput> items() const;
  std::vector<std::string> texts() const;

  std::string text() const;
  std::string text_or_empty() const { return *this ? text() : ""; }
  std::int64_t integer() const;
  double number() const;
  std::optional<double> number_if_any() const;
  bool boolean() const;

 private:
  struct Access;
  JsonInput(std::shared_ptr<const void> value, std::string name);

  std::shared_ptr<const void> value_;  // also keeps the document in being
  std::string name_;
};

}  // namespace judge::http
