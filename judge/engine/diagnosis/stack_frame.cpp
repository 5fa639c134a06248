#include "engine/diagnosis/stack_frame.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

// A file may have another name in the sandbox. A source that is named for a folder has none other.
std::string name_for_user(const std::string& file, const Source& source) {
  const fs::path name = source.name;
  const bool is_that_file =
      file == source.main_file &&
      to_lower(name.extension().native()) == to_lower(fs::path(file).extension().native());
  return printable_line(is_that_file ? name.filename().native() : file);
}

}  // namespace

bool is_in_file(const StackFrame& frame, std::string_view file) {
  const std::string& path = frame.path;
  if (path.empty() || path.starts_with("/usr/") || path.starts_with("../")) return false;
  // Java names a file without its folder.
  return path == file || path.ends_with('/' + std::string(file)) || file.ends_with('/' + path);
}

std::string own_file_of(const StackFrame& frame, const Source& source) {
  std::string best;
  for (const auto& [name, content] : source.files) {
    if (name.size() > best.size() && is_in_file(frame, name)) best = name;
  }
  return best;
}

std::string code_at(const StackFrame& frame, const Source& source) {
  const std::string file = own_file_of(frame, source);
  if (file.empty() || frame.line == 0) return "";
  const std::vector<std::string> lines = split_lines(source.files.at(file).text());
  return frame.line <= lines.size() ? lines[frame.line - 1] : "";
}

void locate(CrashCause& cause, const std::vector<StackFrame>& frames, const Source& source) {
  for (const StackFrame& frame : frames) {
    const std::string code = code_at(frame, source);
    if (code.empty()) continue;
    cause.file = name_for_user(own_file_of(frame, source), source);
    cause.line = frame.line;
    cause.code = printable_line(replace_all(trim(code), "\t", " "), 160);
    return;
  }
}

}  // namespace judge
