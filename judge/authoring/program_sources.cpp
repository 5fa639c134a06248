#include "authoring/program_sources.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/installation.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

fs::path kit_folder(const ProblemLocation& problem) {
  if (is_folder(problem.generators / "kit")) return problem.generators / "kit";
  fs::path in_workspace = problem.generators.parent_path() / "kit";
  if (!is_within(problem.generators, problem.description) && is_folder(in_workspace)) {
    return in_workspace;
  }
  return shared_data_folder() / "generators/kit";
}

Source read_folder(const fs::path& folder, const Languages& languages,
                   std::string_view language_id) {
  if (is_file(folder / "build") || is_file(folder / "run")) {
    throw UserError(display_path(folder), "build and run scripts are not supported yet",
                    "keep only the sources in the folder");
  }
  FileSet files;
  for (const fs::path& file : list_files_below(folder)) {
    // A link must not bring in a file from elsewhere.
    if (!is_within(resolved(folder / file), resolved(folder))) continue;
    files.emplace(file, Blob::of_file(folder / file));
  }
  return make_source(display_path(folder), files, languages, language_id);
}

}  // namespace

Source read_program(const fs::path& path, const Languages& languages,
                    std::string_view language_id) {
  if (is_folder(path)) return read_folder(path, languages, language_id);
  if (language_id.empty() && !languages.by_extension(path)) {
    throw Unsupported(display_path(path), "is in no language that judge knows",
                      "give it its language's extension, or move it out of this folder");
  }
  Source source = read_source(path, languages, language_id);
  source.name = display_path(path);
  return source;
}

Source read_program_with_kit(const fs::path& path, const ProblemLocation& problem,
                             const Languages& languages) {
  Source source = read_program(path, languages);
  const auto mentions_kit = [](const auto& file) { return contains(file.second.text(), "kit/"); };
  if (std::ranges::none_of(source.files, mentions_kit)) return source;
  for (const fs::path& header : list_folder(kit_folder(problem))) {
    if (header.extension() != ".hpp") continue;
    source.files.emplace("kit" / header.filename(), Blob(read_file(header, kMostSourceBytes)));
  }
  return source;
}

fs::path find_generator(const ProblemLocation& problem, const std::string& name,
                        const std::string& where, const Languages& languages) {
  fs::path wanted = (problem.generators / name).lexically_normal();
  if (is_file(wanted) && languages.by_extension(wanted)) return wanted;

  std::vector<std::string> matches;
  std::vector<std::string> choices;
  for (const fs::path& path : list_folder(wanted.parent_path())) {
    if (is_folder(path) ? path.filename() == "kit" : !languages.by_extension(path)) continue;
    choices.push_back(is_folder(path) ? path.filename() : path.stem());
    if (choices.back() == wanted.filename()) matches.push_back(path.filename());
  }
  if (matches.size() == 1) return wanted.parent_path() / matches.front();
  if (matches.empty() && is_file(wanted)) {
    throw UserError(display_path(wanted), "is in no language that judge knows",
                    "give it its language's extension; judge doctor lists the languages");
  }
  if (matches.empty()) {
    throw UserError(where, fmt::format("there is no generator \"{}\"", name),
                    choices.empty() ? "put its source beside the plan" : suggest(name, choices));
  }
  throw UserError(where, fmt::format("\"{}\" could mean {}", name, join(matches, " or ")),
                  "give the file's whole name");
}

}  // namespace judge
