#include "base/message.hpp"

#include <fmt/format.h>

#include "base/pattern.hpp"
#include "base/text.hpp"

namespace judge {

Message::Message() = default;
Message::Message(const Message& other) = default;
Message::Message(Message&& other) noexcept = default;
Message& Message::operator=(const Message& other) = default;
Message& Message::operator=(Message&& other) noexcept = default;
Message::~Message() = default;

bool Message::operator==(const Message& other) const {
  return kind_ == other.kind_ && id_ == other.id_ && plural_id_ == other.plural_id_ &&
         values_ == other.values_;
}

Message::Message(std::string_view id, std::vector<Message> values, std::string_view plural_id)
    : kind_(plural_id.empty() ? Kind::singular : Kind::plural),
      id_(id),
      plural_id_(plural_id),
      values_(std::move(values)) {}

Message Message::verbatim(std::string text) {
  Message message;
  message.id_ = std::move(text);
  return message;
}

std::uint64_t Message::count() const {
  return values_.empty() ? 0 : parse_integer(values_.front().id_).value_or(0);
}

std::string Message::english() const {
  if (kind_ == Kind::verbatim) return id_;
  std::vector<std::string> texts;
  texts.reserve(values_.size());
  for (const Message& value : values_) texts.push_back(value.english());
  return fill_pattern(kind_ == Kind::plural && count() != 1 ? plural_id_ : id_, texts);
}

Message MessageValue::to_message() const {
  switch (kind_) {
    case Kind::message:
      return *message_;
    case Kind::integer:
      return Message::verbatim(std::to_string(static_cast<std::int64_t>(bits_)));
    case Kind::natural:
      return Message::verbatim(std::to_string(bits_));
    case Kind::real:
      return Message::verbatim(fmt::format("{:.10g}", real_));
    case Kind::text:
      break;
  }
  return Message::verbatim(std::string(text_));
}

Message make_message(std::string_view id, std::initializer_list<MessageValue> values,
                     std::string_view plural_id) {
  std::vector<Message> messages;
  messages.reserve(values.size());
  for (const MessageValue& value : values) messages.push_back(value.to_message());
  return {id, std::move(messages), plural_id};
}

Message join(const std::vector<Message>& parts, std::string_view separator) {
  return {join(std::vector<std::string>(parts.size(), "{}"), separator), parts};
}

Message one_of(const std::vector<Message>& choices) {
  if (choices.size() < 2) return join(choices, "");
  return msg("{} or {}", join(std::vector<Message>(choices.begin(), choices.end() - 1), ", "),
             choices.back());
}

Message one_of(const std::vector<std::string>& choices) {
  std::vector<Message> messages;
  messages.reserve(choices.size());
  for (const std::string& choice : choices) messages.push_back(Message::verbatim(choice));
  return one_of(messages);
}

std::string fill_pattern(std::string_view pattern, std::span<const std::string> values) {
  std::string text;
  append_filled(text, pattern, values);
  return text;
}

}  // namespace judge
