#include "setter/new/new_problem.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "base/error.hpp"
#include "base/installation.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "setter/export/uuid.hpp"

namespace judge {
namespace {

constexpr std::size_t kMaxIdLength = 64;

void check_id(const std::string& id) {
  const auto is_allowed = [](char c) { return is_word_character(c) || c == '-'; };
  if (id.empty() || id.size() > kMaxIdLength || id.starts_with('-') ||
      !std::ranges::all_of(id, is_allowed)) {
    throw UserError("", msg("\"{}\" cannot be a problem's id", printable_line(id)),
                    msg("use up to 64 small letters and digits, as in judge new maze2"));
  }
  if (id == "kit" || id == "problems") {
    throw UserError("", msg("\"{}\" names a folder of a workspace", id), msg("choose another id"));
  }
}

// The templates are laid out as a self-contained package.
fs::path destination_of(const fs::path& file, const ProblemLocation& location) {
  const fs::path top = *file.begin();
  if (top == "submissions") return location.solutions / file.lexically_relative(top);
  if (top == "generators") return location.generators / file.lexically_relative(top);
  return location.description / file;
}

std::map<fs::path, std::string> files_for(const ProblemLocation& location, ProblemKind kind) {
  const bool is_interactive = kind == ProblemKind::interactive;
  constexpr std::array kLayers = {"plain", "checker", "interactive", "scoring", "grader"};
  std::map<fs::path, std::string> files;
  for (const char* layer : {"common", kLayers.at(static_cast<std::size_t>(kind))}) {
    const fs::path folder = shared_data_folder() / "templates" / layer;
    if (!is_folder(folder))
      throw SystemError(folder, msg("is missing"), msg("install judge again"));
    for (const fs::path& file : list_files_below(folder)) {
      files[destination_of(file, location)] = read_file(folder / file);
    }
  }
  std::string& yaml = files[location.description / "problem.yaml"];
  yaml = replace_all(yaml, "\"@TYPE@\"", is_interactive ? "interactive" : "pass-fail");
  yaml = replace_all(yaml, "\"@UUID@\"", random_uuid());
  yaml = replace_all(yaml, "@ID@", location.id);
  return files;
}

}  // namespace

ProblemLocation place_new_problem(const Catalogue& catalogue, const fs::path& folder,
                                  const std::string& id) {
  check_id(id);
  const fs::path& workspace = catalogue.workspace();
  ProblemLocation location = ProblemLocation::of_package(folder / id);
  if (const fs::path root = workspace.empty() ? folder : workspace; is_folder(root / "problems")) {
    location = ProblemLocation::in_workspace(root, id);
  } else if (const auto around = catalogue.containing(folder)) {
    location = ProblemLocation::of_package(around->description.parent_path() / id);
  }
  for (const ProblemLocation& other : catalogue.own()) {
    if (other.id != id || location.description == resolved(folder / id)) continue;
    throw UserError(display_path(other.description), msg("already exists"),
                    msg("choose another id"));
  }
  return location;
}

void write_new_problem(const ProblemLocation& location, ProblemKind kind) {
  std::error_code ignored;
  for (const fs::path& folder : location.folders()) {
    if (!fs::exists(fs::symlink_status(folder, ignored))) continue;
    throw UserError(display_path(folder), msg("already exists"),
                    msg("choose another id, or move it away"));
  }
  try {
    for (const auto& [path, text] : files_for(location, kind)) write_file(path, text);
  } catch (const Error&) {
    for (const fs::path& folder : location.folders()) fs::remove_all(folder, ignored);
    throw;
  }
}

}  // namespace judge
