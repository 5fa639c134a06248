#include "grading/test_text.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {

bool has_byte_order_mark(const Blob& file) {
  const std::string start = file.head(3);
  return start == "\xef\xbb\xbf" || start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff");
}

Blob without_byte_order_mark(const Blob& file) {
  return has_byte_order_mark(file) ? Blob(decode_text(file.text()).text) : file;
}

Blob as_unix_text(const Blob& file) {
  if (has_byte_order_mark(file)) return without_byte_order_mark(file);
  const std::string start = file.head(64 * kKiB);
  if (!contains(start, "\r\n") || start.find('\0') != std::string::npos) return file;
  return Blob(replace_all(file.text(), "\r\n", "\n"));
}

}  // namespace judge
