#pragma once

#include <cstdint>

#include "base/message.hpp"

namespace judge {

// A remark to show with any verdict.
struct Note {
  enum class Kind : std::uint8_t {
    general,
    other_site,  // what another judge would make of the source
    choice,      // which of a student's files were judged
    guess,       // the same, where another of them may be the program
  };

  Message text;
  Kind kind = Kind::general;
};

}  // namespace judge
