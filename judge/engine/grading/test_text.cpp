#include "engine/grading/test_text.hpp"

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
  const bool has_crlf = contains(start, "\r\n") || contains(file.tail(64 * kKiB), "\r\n");
  if (!has_crlf || start.find('\0') != std::string::npos) return file;

  BlobWriter mended;
  BlobReader reader(file);
  std::string held;  // a CR at the end of a piece, whose LF may begin the next
  for (std::string_view piece = reader.next(); !piece.empty(); piece = reader.next()) {
    std::string text = held + std::string(piece);
    held = text.ends_with('\r') ? "\r" : "";
    text.resize(text.size() - held.size());
    mended.append(replace_all(text, "\r\n", "\n"));
  }
  mended.append(held);
  return mended.finish();
}

}  // namespace judge
