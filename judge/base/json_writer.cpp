#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <cmath>

#include "base/json.hpp"

namespace judge {

class JsonWriter {
 public:
  explicit JsonWriter(std::string& out) : out_(out) {}

  void write(const Json& json) { std::visit(*this, json.value_); }

  void operator()(std::nullptr_t) { out_ += "null"; }
  void operator()(bool truth) { out_ += truth ? "true" : "false"; }
  void operator()(std::int64_t number) { out_ += std::to_string(number); }

  // A whole one keeps its ".0", so that a field has one type in readers that tell them apart.
  void operator()(double number) {
    if (!std::isfinite(number)) return (*this)(nullptr);
    const std::string digits = fmt::format("{}", number);
    out_ += digits;
    if (digits.find_first_of(".e") == std::string::npos) out_ += ".0";
  }

  void operator()(const std::string& text) {
    const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    out_ += '"';
    for (std::string_view rest = text; !rest.empty();) {
      const std::size_t plain = std::ranges::find_if_not(rest, is_plain) - rest.begin();
      out_ += rest.substr(0, plain);
      rest.remove_prefix(plain);
      if (!rest.empty()) escape(take_code_point(rest));
    }
    out_ += '"';
  }

  void operator()(const std::shared_ptr<const Json::Array>& items) {
    out_ += '[';
    for (const Json& item : *items) {
      if (&item != items->data()) out_ += ',';
      write(item);
    }
    out_ += ']';
  }

  void operator()(const std::shared_ptr<Json::Object>& members) {
    out_ += '{';
    for (const Json::Member& member : *members) {
      if (&member != members->data()) out_ += ',';
      (*this)(member.first);
      out_ += ':';
      write(member.second);
    }
    out_ += '}';
  }

 private:
  // Its length; negative when the bytes do not start with one.
  static std::ptrdiff_t first_code_point(std::string_view bytes, std::int32_t& code) {
    return utf8proc_iterate(reinterpret_cast<const std::uint8_t*>(bytes.data()), std::ssize(bytes),
                            &code);
  }

  static std::int32_t take_code_point(std::string_view& bytes) {
    std::int32_t code = 0;
    std::ptrdiff_t size = first_code_point(bytes, code);
    if (size < 0) {
      // A character that was cut short gives one U+FFFD, not one for each of its bytes.
      const auto can_be_completed = [&] {
        return first_code_point(std::string(bytes.substr(0, size)) + "\x80\x80", code) > size;
      };
      size = std::min<std::ptrdiff_t>(3, std::ssize(bytes));
      while (size > 1 && !can_be_completed()) --size;
      code = 0xfffd;
    }
    bytes.remove_prefix(size);
    return code;
  }

  void escape(std::int32_t code) {
    if (code > 0xffff) {
      escape(0xd7c0 + (code >> 10));
      return escape(0xdc00 + (code & 0x3ff));
    }
    out_ += '\\';
    const std::size_t named = std::u32string_view(U"\"\\\b\f\n\r\t").find(code);
    if (named != std::u32string_view::npos) return out_.push_back("\"\\bfnrt"[named]);
    out_ += 'u';
    for (int shift = 12; shift >= 0; shift -= 4) out_ += "0123456789abcdef"[code >> shift & 15];
  }

  std::string& out_;
};

std::string Json::dump() const {
  std::string text;
  JsonWriter(text).write(*this);
  text += '\n';
  return text;
}

}  // namespace judge
