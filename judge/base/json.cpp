#include "base/json.hpp"

#include <algorithm>

namespace judge {

JsonError::JsonError(Message message)
    : std::runtime_error(message.english()),
      message_(std::make_shared<const Message>(std::move(message))) {}

Json::Json() = default;
Json::Json(std::nullptr_t) {}
Json::Json(bool truth) : value_(truth) {}
Json::Json(std::int64_t number) : value_(number) {}
Json::Json(double number) : value_(number) {}
Json::Json(std::string text) : value_(std::move(text)) {}
Json::Json(std::string_view text) : Json(std::string(text)) {}
Json::Json(const char* text) : Json(std::string(text)) {}
Json::Json(const Message& message) : Json(message.english()) {}
Json::Json(Array items) : value_(std::make_shared<const Array>(std::move(items))) {}
Json::Json(const Json& other) = default;
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(const Json& other) = default;
Json& Json::operator=(Json&& other) noexcept = default;
Json::~Json() = default;

Json Json::object(std::initializer_list<Member> members) {
  Json json;
  json.value_ = std::make_shared<Object>(members);
  return json;
}

Json& Json::add(std::string key, Json value) {
  auto& members = std::get<std::shared_ptr<Object>>(value_);
  if (members.use_count() > 1) members = std::make_shared<Object>(*members);
  const auto known = std::ranges::find(*members, key, &Member::first);
  if (known == members->end()) {
    members->emplace_back(std::move(key), std::move(value));
  } else {
    known->second = std::move(value);
  }
  return *this;
}

Json::operator bool() const {
  return !std::holds_alternative<std::nullptr_t>(value_);
}

bool Json::is_boolean() const {
  return std::holds_alternative<bool>(value_);
}

bool Json::is_number() const {
  return std::holds_alternative<std::int64_t>(value_) || std::holds_alternative<double>(value_);
}

bool Json::is_text() const {
  return std::holds_alternative<std::string>(value_);
}

bool Json::is_array() const {
  return std::holds_alternative<std::shared_ptr<const Array>>(value_);
}

bool Json::is_object() const {
  return std::holds_alternative<std::shared_ptr<Object>>(value_);
}

Message Json::name() const {
  return name_ ? *name_ : msg("The body");
}

template <class T>
const T& Json::as(std::string_view kind_id) const {
  if (const T* value = std::get_if<T>(&value_)) return *value;
  const Message kind(kind_id, {});
  throw JsonError(*this ? msg("{} must be {}.", name(), kind)
                        : msg("{} is missing; give {}.", name(), kind));
}

bool Json::has(std::string_view key) const {
  const Object& members = *as<std::shared_ptr<Object>>(message_id("an object"));
  return std::ranges::find(members, key, &Member::first) != members.end();
}

Json Json::operator[](std::string_view key) const {
  const Object& members = *as<std::shared_ptr<Object>>(message_id("an object"));
  // Of a key that is repeated, the last counts.
  const auto found = std::find_if(members.rbegin(), members.rend(),
                                  [&](const Member& member) { return member.first == key; });
  Json value = found == members.rend() ? Json() : found->second;
  value.name_ = std::make_shared<const Message>(Message::verbatim(std::string(key)));
  return value;
}

std::vector<std::string> Json::keys() const {
  std::vector<std::string> names;
  for (const Member& member : *as<std::shared_ptr<Object>>(message_id("an object")))
    names.push_back(member.first);
  return names;
}

Json::Array Json::items() const {
  if (!*this) return {};
  Array items = *as<std::shared_ptr<const Array>>(message_id("an array"));
  const auto item_name = std::make_shared<const Message>(msg("An item of {}", name()));
  for (Json& item : items) item.name_ = item_name;
  return items;
}

std::vector<std::string> Json::texts() const {
  std::vector<std::string> texts;
  for (const Json& item : items()) texts.push_back(item.text());
  return texts;
}

std::string Json::text() const {
  return as<std::string>(message_id("a string"));
}

std::string Json::text_or_empty() const {
  return *this ? text() : "";
}

std::int64_t Json::integer() const {
  return as<std::int64_t>(message_id("a whole number"));
}

double Json::number() const {
  if (const auto* whole = std::get_if<std::int64_t>(&value_)) return static_cast<double>(*whole);
  return as<double>(message_id("a number"));
}

std::optional<double> Json::number_if_any() const {
  return *this ? std::optional(number()) : std::nullopt;
}

bool Json::boolean() const {
  return as<bool>(message_id("true or false"));
}

}  // namespace judge
