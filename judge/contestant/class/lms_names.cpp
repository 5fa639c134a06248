#include "contestant/class/lms_names.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace judge {
namespace {

bool is_all_digits(const std::string& text) {
  return !text.empty() && text.size() < 19 && std::ranges::all_of(text, is_digit);
}

std::string rejoined(const std::vector<std::string>& parts, std::size_t first, std::size_t end) {
  return join(std::vector(parts.begin() + first, parts.begin() + end), "_");
}

}  // namespace

std::optional<LmsName> moodle_name(const std::string& name) {
  const std::vector<std::string> parts = split(name, '_');
  const std::size_t mark = std::ranges::find(parts, "assignsubmission") - parts.begin();
  if (mark == 0 || mark + 1 >= parts.size()) return std::nullopt;
  // The default group has no id.
  const bool has_id = mark > 1 && is_all_digits(parts[mark - 1]);
  const Student student{has_id ? parts[mark - 1] : "",
                        rejoined(parts, 0, has_id ? mark - 1 : mark)};
  // Its importer splits at underscores, and passes over a name that starts with . or ~.
  std::string stem = replace_all(student.name, "_", " ");
  stem.erase(0, stem.find_first_not_of(".~"));
  return LmsName{.student = student,
                 .original = rejoined(parts, mark + 2, parts.size()),
                 .feedback_name = stem + '_' + student.id + "_assignsubmission_file_feedback.txt",
                 .is_online_text = parts[mark + 1] != "file"};
}

std::optional<LmsName> canvas_name(const std::string& name) {
  const std::vector<std::string> parts = split(name, '_');
  LmsName found;
  std::size_t at = 0;
  for (; at < parts.size() && !is_all_digits(parts[at]) && parts[at] != "anon"; ++at) {
    if (parts[at] == "LATE") {
      found.student.is_late = true;
    } else if (parts[at] != to_lower(parts[at]) ||
               parts[at].find_first_of(" .-") != std::string::npos) {
      return std::nullopt;
    } else {
      found.student.name += (found.student.name.empty() ? "" : "_") + parts[at];
    }
  }
  if (at + 1 < parts.size() && parts[at] == "anon" && found.student.name.empty())
    found.student.name = "anon_" + parts[++at];
  if (at + 1 >= parts.size() || found.student.name.empty()) return std::nullopt;
  found.student.id = parts[at];
  found.feedback_name = rejoined(parts, 0, at + 1) + "_feedback.txt";
  if (at + 2 == parts.size()) {
    found.original = parts.back();
    found.is_online_text = true;
    return is_one_of(found.original, {"text.html", "link.html"}) ? std::optional(found)
                                                                 : std::nullopt;
  }
  if (!is_all_digits(parts[at + 1])) return std::nullopt;
  found.upload = parse_integer(parts[at + 1]).value_or(0);
  found.original = rejoined(parts, at + 2, parts.size());
  found.feedback_name = rejoined(parts, 0, at + 2) + "_feedback.txt";
  return found;
}

}  // namespace judge
