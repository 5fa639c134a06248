#pragma once

#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>

#include "base/files.hpp"

namespace judge {

// A dialogue as the ICPC format writes it in NAME.interaction, or the end of a long one.
class Transcript {
 public:
  static constexpr std::uint64_t kMaxBytes = 64 * kKiB;
  enum class Speaker : char { interactor = '<', solution = '>' };

  // From any thread.
  void add(Speaker speaker, std::string_view bytes);
  void start_next_pass();

  bool is_cut() const { return is_cut_; }
  std::string text() const;

 private:
  void end_line();

  std::mutex mutex_;
  std::string text_;
  Speaker last_ = Speaker::interactor;
  bool is_cut_ = false;
};

}  // namespace judge
