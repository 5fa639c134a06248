#include "setter/export/parts.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "engine/problem/formats/readers.hpp"

namespace judge::packaging {

void Draft::add(const std::string& name, std::string text, bool is_executable) {
  package.files[name] = {Blob(std::move(text)), is_executable};
}

bool Draft::may_copy(const fs::path& path) {
  if (stays_inside(path, problem.location)) return true;
  note(display_path(path), msg("left out: it is a link that leaves the problem"));
  return false;
}

void Draft::copy(const fs::path& from, const std::string& to, bool fill_in_constants) {
  if (is_folder(from)) {
    for (const fs::path& file : list_files_below(from)) {
      if (contains(file.native(), "__pycache__") || file.native().ends_with('~')) continue;
      copy(from / file, to / file, fill_in_constants);
    }
    return;
  }
  if (!is_file(from) || !may_copy(from)) return;
  const Constants& constants = problem.checking->constants;
  Blob content = Blob::of_file(from);
  if (fill_in_constants && !constants.empty()) {
    content = Blob(with_constants(content.text(), constants, display_path(content.path())));
  }
  // By content, since modes differ from one checkout to the next.
  package.files[to] = {content, content.head(2) == "#!" || content.head(4) == "\177ELF"};
}

void Draft::note(const std::string& part, const Message& message) {
  package.notes.push_back({part, message});
}

void Draft::leave_out(const std::string& part) {
  note(part, msg("left out: the format has no place for it"));
}

void Draft::refuse(const Message& cause, const Message& fix) const {
  const Message usual =
      is_for(Target::any)
          ? msg("export it with --format {}", is_legacy() ? "2025-09" : "legacy")
          : msg("change the problem; or leave out --for, and use a system that reads 2025-09");
  throw UserError(display_path(problem.location.description), cause, fix.empty() ? usual : fix);
}

std::span<TestCase> tests_of(Problem& problem, const TestGroup& group) {
  return std::span(problem.tests).subspan(group.first_test, group.end_test - group.first_test);
}

std::string portable_path(std::string_view path) {
  std::string result;
  for (const char c : path) {
    const bool starts_name = result.empty() || result.back() == '/';
    const bool is_allowed = is_word_character(c) || (!starts_name && contains("/.-", {&c, 1}));
    result += is_allowed ? c : '_';
  }
  return result;
}

std::string yaml_text(std::string_view text) {
  std::string result = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') result += '\\';
    const auto byte = static_cast<unsigned char>(c);
    result += byte < ' ' ? fmt::format("\\x{:02x}", byte) : std::string(1, c);
  }
  return result + '"';
}

std::string yaml_list(const Words& words) {
  Words items;
  for (const std::string& word : words) items.push_back(yaml_text(word));
  return '[' + join(items, ", ") + ']';
}

}  // namespace judge::packaging
