#pragma once

#include <memory>
#include <string>
#include <vector>

namespace judge::e2e {

// A read-only JSON value. It keeps nlohmann-json, which is slow to compile, out of the tests.
// Asking for a missing field or the wrong type throws, and the message shows the value.
class Json {
 public:
  // Throws unless `document` is exactly one JSON document.
  static Json parse(const std::string& document);

  Json operator[](const std::string& key) const;
  bool has(const std::string& key) const;
  bool is_null() const;
  bool boolean() const;
  double number() const;
  std::string text() const;
  std::vector<Json> items() const;

  // The text under `key` in each item of this array.
  std::vector<std::string> column(const std::string& key) const;

 private:
  struct Value;
  explicit Json(Value value);

  std::shared_ptr<const Value> value_;
};

}  // namespace judge::e2e
