#include "tests/cli/json.hpp"

#include <nlohmann/json.hpp>
#include <stdexcept>
#include <utility>

namespace judge::e2e {

struct Json::Value {
  nlohmann::json json;

  void require(bool holds, const std::string& wanted) const {
    if (!holds) throw std::runtime_error("expected " + wanted + ", found " + json.dump());
  }
};

Json::Json(Value value) : value_(std::make_shared<const Value>(std::move(value))) {}

Json Json::parse(const std::string& document) {
  if (!nlohmann::json::accept(document)) {
    throw std::runtime_error("not one JSON document: " + document);
  }
  return Json(Value{nlohmann::json::parse(document)});
}

Json Json::operator[](const std::string& key) const {
  value_->require(has(key), "a field \"" + key + "\"");
  return Json(Value{value_->json.at(key)});
}

bool Json::has(const std::string& key) const {
  return value_->json.contains(key);
}

bool Json::is_null() const {
  return value_->json.is_null();
}

bool Json::boolean() const {
  value_->require(value_->json.is_boolean(), "true or false");
  return value_->json.get<bool>();
}

double Json::number() const {
  value_->require(value_->json.is_number(), "a number");
  return value_->json.get<double>();
}

std::string Json::text() const {
  value_->require(value_->json.is_string(), "a string");
  return value_->json.get<std::string>();
}

std::vector<Json> Json::items() const {
  value_->require(value_->json.is_array(), "an array");
  std::vector<Json> all;
  for (const nlohmann::json& item : value_->json) all.push_back(Json(Value{item}));
  return all;
}

std::vector<std::string> Json::column(const std::string& key) const {
  std::vector<std::string> texts;
  for (const Json& item : items()) texts.push_back(item[key].text());
  return texts;
}

}  // namespace judge::e2e
