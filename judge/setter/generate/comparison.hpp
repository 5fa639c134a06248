#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/file_set.hpp"

namespace judge {

// How one file in a tests folder departs from the suite that the plan makes.
struct Difference {
  enum class Kind : std::uint8_t {
    missing,
    changed,
    obsolete,  // generate made it, but the plan no longer does
    // Generate made none of these three, and never touches them.
    in_the_way,    // it stands where the suite has something else
    foreign_test,  // an input or answer, which makes the folder another suite than the plan's
    foreign_file,  // settings, an illustration, a note
  };
  Kind kind;
  std::string file;  // relative to the folder

  bool is_foreign() const { return kind >= Kind::in_the_way; }
};

// In the order of the files' names. Writes nothing. A file that already has the suite's content is
// no difference, whoever wrote it.
std::vector<Difference> compare_folder(const FileSet& suite, const fs::path& folder);

}  // namespace judge
