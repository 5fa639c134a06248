// The submissions of a class, as a teacher collects them.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "contestant/class/lms_names.hpp"
#include "engine/toolchain/source.hpp"

namespace judge {

// One submission, not yet read.
struct BatchEntry {
  std::string name;  // "alice.cpp"
  fs::path place;    // "homework.zip/alice.cpp"
  // Throws UserError when it is unusable. Safe beside other entries' calls.
  std::function<Source()> read;
  Student student;
  std::string feedback_name;  // empty outside an LMS
};

struct RosterOptions {
  const Languages& languages;
  std::string language_id;            // empty to go by the extensions
  std::vector<fs::path> passed_over;  // judge's own outputs, and the library
};

// Whether these paths give a table rather than one verdict.
bool is_batch(const std::vector<fs::path>& paths);

// Each of several paths is a submission. One folder or zip holds a submission in each top-level
// file, folder or zip; or, from Moodle or Canvas, in those of each student. Throws UserError when
// there is none.
std::vector<BatchEntry> list_batch_entries(const std::vector<fs::path>& paths,
                                           const RosterOptions& options);

}  // namespace judge
