#include "online/queue/message_json.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace judge {
namespace {

constexpr int kMaxMessageDepth = 8;
constexpr std::size_t kMaxMessageParts = 256;
constexpr std::size_t kMaxMessageBytes = 65'536;

class MessageReader {
 public:
  // `bytes` becomes a bound on the size of its text. An id may repeat a value, as in "{0}{0}", so
  // that could grow exponentially with the depth.
  std::optional<Message> read(const Json& json, int depth, std::size_t& bytes) {
    if (depth > kMaxMessageDepth || ++parts_ > kMaxMessageParts) return std::nullopt;
    const std::string id = json.is_text() ? json.text() : json["id"].text();
    bytes = id.size();
    if (bytes > kMaxMessageBytes) return std::nullopt;
    if (json.is_text()) return Message::verbatim(id);

    const std::string plural_id = json["plural"].text_or_empty();
    std::vector<Message> values;
    std::size_t largest = 0;
    for (const Json& item : json["values"].items()) {
      std::optional<Message> value = read(item, depth + 1, bytes);
      if (!value) return std::nullopt;
      largest = std::max(largest, bytes);
      values.push_back(std::move(*value));
    }
    const auto bound = [&](const std::string& pattern) {
      return pattern.size() + std::ranges::count(pattern, '{') * largest;
    };
    bytes = std::max(bound(id), bound(plural_id));
    if (bytes > kMaxMessageBytes) return std::nullopt;
    return Message(id, std::move(values), plural_id);
  }

 private:
  std::size_t parts_ = 0;
};

}  // namespace

Json message_json(const Message& message) {
  if (message.kind() == Message::Kind::verbatim) return message.id();
  Json json = Json::object({{"id", message.id()}});
  if (message.kind() == Message::Kind::plural) json.add("plural", message.plural_id());
  Json::Array values;
  for (const Message& value : message.values()) values.push_back(message_json(value));
  if (!values.empty()) json.add("values", std::move(values));
  return json;
}

std::optional<Message> read_message(const Json& json) {
  try {
    std::size_t bytes = 0;
    return MessageReader().read(json, 1, bytes);
  } catch (const JsonError&) {
    return std::nullopt;
  }
}

}  // namespace judge
