#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "base/markup.hpp"
#include "base/message.hpp"

namespace judge {

// A literal with a {} or a {0} for each value, which is checked while compiling.
template <class... Values>
using HtmlPattern = MessageId<sizeof...(Values)>;

// Markup that is safe to send. It can be made only from a literal, whose values are escaped unless
// they are Html themselves. So users' text stays text, in an element or a quoted attribute.
//   html("<td title='{}'>{}</td>", name, badge)
class Html {
 public:
  Html() = default;
  // For what a parser has made safe by other means.
  static Html trusted(std::string markup) { return Html(std::move(markup)); }

  const std::string& text() const { return markup_; }
  std::string take_text() && { return std::move(markup_); }
  bool empty() const { return markup_.empty(); }
  Html& operator+=(const Html& more) {
    markup_ += more.markup_;
    return *this;
  }

  // As `+= html(...)`, without the copy. For the cells of a long table.
  template <class... Values>
  void add(HtmlPattern<Values...> pattern, const Values&... values) {
    add_filled(pattern.text, {as_markup(values)...});
  }

 private:
  struct Digits {
    std::array<char, 20> characters;
    std::size_t count;
    operator std::string_view() const { return {characters.data(), count}; }
  };

  explicit Html(std::string markup) : markup_(std::move(markup)) {}

  static std::string_view as_markup(const Html& value) { return value.markup_; }
  static std::string as_markup(std::string_view value) { return escape_markup(value); }
  static Digits as_markup(std::integral auto value) {
    Digits digits{};
    char* start = digits.characters.data();
    digits.count = std::to_chars(start, start + digits.characters.size(), value).ptr - start;
    return digits;
  }

  void add_filled(std::string_view pattern, std::initializer_list<std::string_view> texts);

  std::string markup_;
};

template <class... Values>
Html html(HtmlPattern<Values...> pattern, const Values&... values) {
  Html markup;
  markup.add(pattern, values...);
  return markup;
}

// `markup`, or nothing.
inline Html when(bool condition, Html markup) {
  return condition ? std::move(markup) : Html();
}

}  // namespace judge
