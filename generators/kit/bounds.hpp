// Which ends of its named bounds an input reached, so that judge can warn of one that none does.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "error.hpp"
#include "text.hpp"

namespace kit::detail {

class Bounds {
 public:
  // Limits may differ between reads of one name, as with "at most N". The report gives the widest,
  // and an end counts as reached when a value met the limit that applied to it.
  void note(std::string_view name, std::int64_t low, std::int64_t high, std::int64_t value) {
    note(name, low, high, value == low, value == high);
  }

  void note(std::string_view name, std::int64_t low, std::int64_t high, bool is_low, bool is_high) {
    Bound& bound = find_or_add(name);
    if (low < bound.low) bound.low = low;
    if (high > bound.high) bound.high = high;
    if (is_low) bound.reached_low = true;
    if (is_high) bound.reached_high = true;
  }

  // One line a name, in order of first use.
  std::string report() const {
    std::string text;
    for (const Bound& bound : bounds_) {
      text += bound.name + '\t' + std::to_string(bound.low) + '\t' + std::to_string(bound.high);
      text += bound.reached_low ? "\t1" : "\t0";
      text += bound.reached_high ? "\t1\n" : "\t0\n";
    }
    return text;
  }

 private:
  struct Bound {
    std::string name;
    std::int64_t low = INT64_MAX;
    std::int64_t high = INT64_MIN;
    bool reached_low = false;
    bool reached_high = false;
  };

  Bound& find_or_add(std::string_view name) {
    for (Bound& bound : bounds_) {
      if (bound.name == name) return bound;
    }
    if (name.empty() || name.find_first_of("\t\n") != std::string_view::npos) {
      throw Error("the name of a bound, " + quote(name) + ", must be one line without tabs");
    }
    bounds_.push_back({std::string(name)});
    return bounds_.back();
  }

  std::vector<Bound> bounds_;
};

}  // namespace kit::detail
