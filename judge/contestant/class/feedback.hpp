#pragma once

#include <string>
#include <vector>

#include "base/spool.hpp"
#include "base/zip_writer.hpp"
#include "contestant/class/class_row.hpp"

namespace judge {

// What a student may see. Of a secret test that is its number and its verdict alone.
std::string format_feedback(const std::string& name, const BatchResult& outcome);

// A file for each entry: in a folder, as it comes; or in a zip, at the end. Students from an LMS
// get the names that it takes back.
class FeedbackFiles {
 public:
  // Throws UserError if `place` cannot be written. With an empty one, it does nothing.
  FeedbackFiles(fs::path place, const std::vector<BatchEntry>& entries);

  void add(std::size_t index, const std::string& text);
  void finish() const;

 private:
  fs::path place_;
  std::vector<std::string> names_;
  ZipFiles zipped_;
  Spool spool_{0};
};

}  // namespace judge
