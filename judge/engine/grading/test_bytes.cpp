#include "engine/grading/test_bytes.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

constexpr std::string_view kUtf8Mark = "\xef\xbb\xbf";
constexpr std::uint64_t kSampledBytes = 64 * kKiB;

Blob copy_from(const Blob& file, std::uint64_t start, LineEnds line_ends) {
  BlobWriter copy;
  BlobReader reader(file, start);
  std::string held;  // a CR at the end of a piece, whose LF may begin the next
  for (std::string_view piece = reader.next(); !piece.empty(); piece = reader.next()) {
    std::string text = held + std::string(piece);
    held = text.ends_with('\r') ? "\r" : "";
    text.resize(text.size() - held.size());
    copy.append(line_ends == LineEnds::to_lf ? replace_all(text, "\r\n", "\n") : text);
  }
  copy.append(held);
  return copy.finish();
}

// `has_mark` tells whether the file starts with a UTF-8 one.
Blob settle(const Blob& file, bool has_mark, LineEnds line_ends, Spool& spool) {
  if (!has_mark && line_ends == LineEnds::keep) return file;
  const bool converts = has_crlf(file) && file.head(kSampledBytes).find('\0') == std::string::npos;
  if (!has_mark && !converts) return file;
  const Blob copy =
      copy_from(file, has_mark ? kUtf8Mark.size() : 0, converts ? LineEnds::to_lf : LineEnds::keep);
  return spool.keep(copy).made_from(file.path());
}

}  // namespace

bool has_utf8_mark(const Blob& file) {
  return file.head(kUtf8Mark.size()) == kUtf8Mark;
}

bool has_utf16_mark(const Blob& file) {
  const std::string start = file.head(2);
  return start == "\xff\xfe" || start == "\xfe\xff";
}

bool has_crlf(const Blob& file) {
  BlobReader reader(file);
  bool follows_cr = false;
  for (std::string_view piece = reader.next(); !piece.empty(); piece = reader.next()) {
    if ((follows_cr && piece.starts_with('\n')) || contains(piece, "\r\n")) return true;
    follows_cr = piece.ends_with('\r');
  }
  return false;
}

Blob settled_bytes(const Blob& file, LineEnds line_ends, Spool& spool) {
  return settle(file, has_utf8_mark(file), line_ends, spool);
}

void settle_bytes(TestCase& test, Spool& spool) {
  const LineEnds line_ends =
      test.checking && test.checking->converts_crlf ? LineEnds::to_lf : LineEnds::keep;
  test.input = settled_bytes(test.input, line_ends, spool);
  const bool has_mark = has_utf8_mark(test.answer);
  test.answer = settle(test.answer, has_mark, line_ends, spool);
  test.answer_had_mark |= has_mark;
}

bool answers_are_utf8(const Problem& problem) {
  return std::ranges::all_of(problem.tests, [](const TestCase& test) {
    std::string start = test.answer.head(kSampledBytes);
    // The cut may fall inside a letter.
    if (start.size() == kSampledBytes) start.resize(start.find_last_of(" \n") + 1);
    return is_utf8(start);
  });
}

}  // namespace judge
