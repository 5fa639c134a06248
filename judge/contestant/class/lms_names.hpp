// The names that Moodle and Canvas give to files when all submissions are downloaded.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace judge {

struct Student {
  std::string id;  // the LMS's; empty outside one
  std::string name;
  bool is_late = false;
};

struct LmsName {
  Student student;
  std::string original;       // the file's own name; empty for a folder
  std::string feedback_name;  // under which the LMS takes a file back
  std::int64_t upload = 0;    // Canvas numbers its files in the order of their upload
  bool is_online_text = false;
};

// "Kim Minji_123_assignsubmission_file", which is a folder or is followed by "_main.c".
std::optional<LmsName> moodle_name(const std::string& name);
// "kimminji_LATE_123_4567_main.c", or "kimminji_123_text.html".
std::optional<LmsName> canvas_name(const std::string& name);

}  // namespace judge
