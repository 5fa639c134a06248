#pragma once

// What judge says is a value until it is shown: an id, and the values that go into it. As in
// gettext, the id is the English text. It has {} for each value, or {0}, {1} and so on.
//
//   msg("{} is missing", key)
//   plural(count, "{} test", "{} tests")
//
// scripts/translations collects the ids from these calls, and a Translator looks them up.

#include <concepts>
#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

class Message {
 public:
  // What the id is.
  enum class Kind : std::uint8_t {
    verbatim,  // text that is never translated: a name, a number, another program's words
    singular,
    plural,  // the first value is the count, which chooses between the id and plural_id()
  };

  Message();
  // For an id that comes from a file. msg() and plural() check theirs while compiling.
  Message(std::string_view id, std::vector<Message> values, std::string_view plural_id = {});
  static Message verbatim(std::string text);

  // Out of line, since messages are made in a thousand places.
  Message(const Message& other);
  Message(Message&& other) noexcept;
  Message& operator=(const Message& other);
  Message& operator=(Message&& other) noexcept;
  ~Message();

  bool empty() const { return id_.empty(); }
  Kind kind() const { return kind_; }
  const std::string& id() const { return id_; }
  const std::string& plural_id() const { return plural_id_; }
  const std::vector<Message>& values() const { return values_; }
  std::uint64_t count() const;

  // For JSON, logs and all else that programs read.
  std::string english() const;

  bool operator==(const Message& other) const;
  void fields(auto& visit) { visit(kind_, id_, plural_id_, values_); }

 private:
  Kind kind_ = Kind::verbatim;
  std::string id_;
  std::string plural_id_;
  std::vector<Message> values_;
};

// A view of one argument of msg(). Text is taken as it is, so a user's must be printable() first.
class MessageValue {
 public:
  explicit MessageValue(const Message& message) : kind_(Kind::message), message_(&message) {}
  explicit MessageValue(std::string_view text) : text_(text) {}
  explicit MessageValue(const std::string& text) : text_(text) {}
  explicit MessageValue(const char* text) : text_(text) {}
  explicit MessageValue(const char& letter) : text_(&letter, 1) {}
  explicit MessageValue(const std::filesystem::path& path) : text_(path.native()) {}
  explicit MessageValue(std::signed_integral auto number) : kind_(Kind::integer), bits_(number) {}
  explicit MessageValue(std::unsigned_integral auto number) : kind_(Kind::natural), bits_(number) {}
  // Shown with up to ten digits.
  explicit MessageValue(double number) : kind_(Kind::real), real_(number) {}

  Message to_message() const;

 private:
  enum class Kind : std::uint8_t { text, message, integer, natural, real };

  Kind kind_ = Kind::text;
  std::string_view text_;
  const Message* message_ = nullptr;
  std::uint64_t bits_ = 0;
  double real_ = 0;
};

// How many values a pattern takes; -1 when its braces are malformed. {{ and }} stand for braces.
constexpr int count_values(std::string_view pattern) {
  int count = 0;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] != '{' && pattern[at] != '}') continue;
    const std::string_view rest = pattern.substr(at++);
    if (rest.starts_with("{}")) {
      ++count;
    } else if (rest.size() > 2 && rest[0] == '{' && rest[1] >= '0' && rest[1] <= '9' &&
               rest[2] == '}') {
      count = count > rest[1] - '0' ? count : rest[1] - '0' + 1;
      ++at;
    } else if (!rest.starts_with("{{") && !rest.starts_with("}}")) {
      return -1;
    }
  }
  return count;
}

// Never defined: the compiler names it when a literal does not fit its call.
void the_message_takes_another_number_of_values();

// A literal that takes from `kMin` to `kMax` values.
template <int kMin, int kMax = kMin>
struct MessageId {
  consteval MessageId(const char* literal) : text(literal) {
    const int count = count_values(text);
    if (count < kMin || count > kMax) the_message_takes_another_number_of_values();
  }
  std::string_view text;
};

Message make_message(std::string_view id, std::initializer_list<MessageValue> values,
                     std::string_view plural_id = {});

template <class... Values>
Message msg(MessageId<sizeof...(Values)> id, const Values&... values) {
  return make_message(id.text, {MessageValue(values)...});
}

// The count is the first value. Either text may leave it out, as in "1 more line".
template <class... Values>
Message plural(std::uint64_t count, MessageId<0, sizeof...(Values) + 1> one,
               MessageId<0, sizeof...(Values) + 1> several, const Values&... values) {
  return make_message(one.text, {MessageValue(count), MessageValue(values)...}, several.text);
}

// Marks an id in a table, from which a Message is made later.
constexpr std::string_view message_id(std::string_view id) {
  return id;
}

// `separator` is punctuation.
Message join(const std::vector<Message>& parts, std::string_view separator);
// "a, b or c".
Message one_of(const std::vector<Message>& choices);
Message one_of(const std::vector<std::string>& choices);

// Puts the values in the pattern's places. A place that has no value stays as it is.
std::string fill_pattern(std::string_view pattern, std::span<const std::string> values);

}  // namespace judge
