#include "online/http/json_input.hpp"

#include <nlohmann/json.hpp>

#include "online/http/message.hpp"

namespace judge::http {
namespace {

using Node = nlohmann::json;

}  // namespace

struct JsonInput::Access {
  static const Node& checked(const JsonInput& input, bool (Node::*is_right)() const noexcept,
                             const std::string& kind) {
    const auto* node = static_cast<const Node*>(input.value_.get());
    if (node == nullptr) throw Refusal(400, msg("{} is missing; give {}.", input.name_, kind));
    if (!(node->*is_right)()) throw Refusal(400, msg("{} must be {}.", input.name_, kind));
    return *node;
  }

  static JsonInput part(const std::shared_ptr<const void>& document, const Node& node,
                        std::string name) {
    if (node.is_null()) return {nullptr, std::move(name)};
    return {std::shared_ptr<const void>(document, &node), std::move(name)};
  }
};

JsonInput::JsonInput(std::shared_ptr<const void> value, std::string name)
    : value_(std::move(value)), name_(std::move(name)) {}

JsonInput JsonInput::parse(std::string_view text) {
  const auto document = std::make_shared<const Node>(Node::parse(text, nullptr, false));
  if (document->is_discarded()) throw Refusal(400, msg("The body is not valid JSON."));
  return Access::part(document, *document, "The body");
}

JsonInput JsonInput::operator[](const std::string& key) const {
  const Node& object = Access::checked(*this, &Node::is_object, "an object");
  const auto found = object.find(key);
  return found == object.end() ? JsonInput(nullptr, key) : Access::part(value_, *found, key);
}

std::vector<JsonInput> JsonInput::items() const {
  std::vector<JsonInput> items;
  if (!*this) return items;
  for (const Node& item : Access::checked(*this, &Node::is_array, "an array")) {
    items.push_back(Access::part(value_, item, "An item of " + name_));
  }
  return items;
}

std::vector<std::string> JsonInput::texts() const {
  std::vector<std::string> texts;
  for (const JsonInput& item : items()) texts.push_back(item.text());
  return texts;
}

std::string JsonInput::text() const {
  return Access::checked(*this, &Node::is_string, "a string").get<std::string>();
}

std::int64_t JsonInput::integer() const {
  return Access::checked(*this, &Node::is_number_integer, "a whole number").get<std::int64_t>();
}

double JsonInput::number() const {
  return Access::checked(*this, &Node::is_number, "a number").get<double>();
}

std::optional<double> JsonInput::number_if_any() const {
  return *this ? std::optional(number()) : std::nullopt;
}

bool JsonInput::boolean() const {
  return Access::checked(*this, &Node::is_boolean, "true or false").get<bool>();
}

}  // namespace judge::http
