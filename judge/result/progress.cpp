#include "result/progress.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <string>

#include "base/files.hpp"
#include "base/unicode.hpp"
#include "result/terminal.hpp"

namespace judge {
namespace {

constexpr std::size_t kBarWidth = 24;
constexpr auto kFrame = std::chrono::milliseconds(30);

std::size_t terminal_columns() {
  winsize size{};
  return ::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

// A line that wrapped could not be rewritten.
std::string_view fitted(std::string_view text) {
  const std::size_t columns = terminal_columns();
  while (display_width(text) >= columns) {
    while (text.size() > 1 && (text.back() & 0xC0) == 0x80) text.remove_suffix(1);
    text.remove_suffix(1);
  }
  return text;
}

}  // namespace

ProgressLine::ProgressLine()
    : enabled_(::isatty(STDERR_FILENO) == 1 && environment("TERM") != "dumb"),
      words_(enabled_ ? user_language() : "en") {}

ProgressLine::~ProgressLine() {
  clear();
}

void ProgressLine::show(const Message& activity) {
  const std::lock_guard lock(mutex_);
  if (enabled_) draw(printable_line(words_.translate(activity)) + "…");
}

void ProgressLine::show(const Message& activity, std::size_t done, std::size_t total) {
  if (total == 0) return show(activity);
  const std::lock_guard lock(mutex_);
  if (!enabled_ || elapsed_since(last_bar_) < kFrame) return;
  last_bar_ = Clock::now();
  std::string bar;
  for (std::size_t i = 0; i < kBarWidth; ++i) bar += i < done * kBarWidth / total ? "█" : "░";
  draw(fmt::format("{} {} {}/{}", printable_line(words_.translate(activity)), bar, done, total));
}

void ProgressLine::clear() {
  const std::lock_guard lock(mutex_);
  if (visible_) print_err("\r\033[K");
  visible_ = false;
}

void ProgressLine::draw(std::string_view text) {
  print_err(fmt::format("\r{}\033[K", fitted(text)));
  visible_ = true;
}

}  // namespace judge
