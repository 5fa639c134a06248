#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "random.hpp"

namespace judge::derive {

// The length that + and * stand for: above the bounds that validators go on to check.
inline constexpr Int kOpenLength = 12'000'000;

// One of testlib's patterns, such as -?[1-9][0-9]{0,8} or push|pop, for making texts that match.
class Pattern {
 public:
  struct Letters {
    std::string allowed;
    bool is_negated = false;  // so that the list is a guess
  };
  // Picks the letter at `place` in a run of `length`.
  using Chooser = std::function<char(const Letters&, Int place, Int length)>;

  explicit Pattern(std::string_view source = {});

  const std::string& source() const { return source_; }
  // Only the widest run of letters can be set. Without one, this is {0, 0}.
  Range lengths() const;
  // Those of that run.
  const Letters& letters() const;

  // The other parts are drawn from `key`.
  std::string text(Int length, std::uint64_t key, const Chooser& choose) const;

 private:
  struct Part {
    Letters letters;
    std::vector<std::vector<Part>> choices;  // of a group, which has no letters
    Range repeats{1, 1};
  };

  static std::vector<std::vector<Part>> parse_choices(std::string_view& rest);
  static void append(const Part& part, std::uint64_t key, std::string& text);

  std::string source_;
  std::vector<Part> parts_;
  std::size_t widest_ = SIZE_MAX;
};

}  // namespace judge::derive
