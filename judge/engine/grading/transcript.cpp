#include "engine/grading/transcript.hpp"

#include <utility>

namespace judge {

void Transcript::end_line() {
  if (!text_.empty() && !text_.ends_with('\n')) text_ += '\n';
}

void Transcript::add(Speaker speaker, std::string_view bytes) {
  const std::lock_guard lock(mutex_);
  if (std::exchange(last_, speaker) != speaker) end_line();
  for (const char byte : bytes) {
    if (text_.empty() || text_.ends_with('\n')) text_ += static_cast<char>(speaker);
    text_ += byte;
  }
  if (text_.size() <= kMaxBytes) return;
  is_cut_ = true;
  const std::size_t end = text_.find('\n', text_.size() - kMaxBytes / 2);
  // Of an endless line, the mark and the latest bytes stay.
  if (end < text_.size() - 1) {
    text_.erase(0, end + 1);
  } else {
    text_.replace(0, text_.size() - kMaxBytes / 2, 1, static_cast<char>(speaker));
  }
}

void Transcript::start_next_pass() {
  end_line();
  text_ += "---\n";
}

std::string Transcript::text() const {
  return text_.empty() || text_.ends_with('\n') ? text_ : text_ + '\n';
}

}  // namespace judge
