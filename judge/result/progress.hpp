#pragma once

#include <cstddef>
#include <mutex>
#include <string_view>

#include "base/units.hpp"
#include "result/translator.hpp"

namespace judge {

// One line on stderr that is rewritten in place, and erased at the end. It prints nothing unless
// stderr is a terminal. Safe to share between threads.
class ProgressLine {
 public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ~ProgressLine();

  void show(const Message& activity);
  // With a bar, unless `total` is 0. Updates that come faster than the eye can follow are dropped.
  void show(const Message& activity, std::size_t done, std::size_t total);
  void clear();

 private:
  void draw(std::string_view text);

  std::mutex mutex_;
  bool enabled_;
  Translator words_;
  bool visible_ = false;
  Clock::time_point last_bar_;
};

}  // namespace judge
