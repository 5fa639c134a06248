#pragma once

#include <fmt/core.h>

#include <concepts>
#include <string>
#include <string_view>
#include <utility>

#include "report/markup.hpp"

namespace judge::web {

// Markup that is safe to send. It can be made only from a literal, whose values are escaped unless
// they are Html themselves. So users' text stays text, in an element or a quoted attribute.
//   html("<td title='{}'>{}</td>", name, badge)
class Html {
 public:
  Html() = default;
  // For what a parser has made safe by other means.
  static Html trusted(std::string markup) { return Html(std::move(markup)); }

  const std::string& text() const { return markup_; }
  bool empty() const { return markup_.empty(); }
  Html& operator+=(const Html& more) {
    markup_ += more.markup_;
    return *this;
  }

 private:
  explicit Html(std::string markup) : markup_(std::move(markup)) {}

  std::string markup_;
};

namespace detail {

inline std::string_view as_markup(const Html& value) {
  return value.text();
}
inline std::string as_markup(std::string_view value) {
  return escape_markup(value);
}
inline std::string as_markup(std::integral auto value) {
  return std::to_string(value);
}

template <class>
using AsText = std::string_view;

template <class... Texts>
Html filled(fmt::string_view pattern, const Texts&... texts) {
  return Html::trusted(fmt::vformat(pattern, fmt::make_format_args(texts...)));
}

}  // namespace detail

template <class... Values>
Html html(fmt::format_string<detail::AsText<Values>...> pattern, const Values&... values) {
  return detail::filled(pattern, detail::as_markup(values)...);
}

// `markup`, or nothing.
inline Html when(bool condition, const Html& markup) {
  return condition ? markup : Html();
}

}  // namespace judge::web
