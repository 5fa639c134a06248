#include "grading/test_text.hpp"

#include "base/unicode.hpp"

namespace judge {

bool has_byte_order_mark(const Blob& file) {
  const std::string start = file.head(3);
  return start == "\xef\xbb\xbf" || start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff");
}

Blob without_byte_order_mark(const Blob& file) {
  return has_byte_order_mark(file) ? Blob(decode_text(file.text()).text) : file;
}

}  // namespace judge
