#include "engine/suite/program_sources.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

namespace judge {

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
    throw UserError(display_path(wanted), msg("is in no language that judge knows"),
                    msg("give it its language's extension; judge doctor lists the languages"));
  }
  if (matches.empty()) {
    throw UserError(
        where, msg("there is no generator \"{}\"", name),
        choices.empty() ? msg("put its source beside the plan") : suggest(name, choices));
  }
  throw UserError(where, msg("\"{}\" could mean {}", name, join(matches, " or ")),
                  msg("give the file's whole name"));
}

}  // namespace judge
