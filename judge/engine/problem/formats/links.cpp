#include <algorithm>

#include "engine/problem/formats/readers.hpp"

namespace judge {
namespace {

void check_below(const fs::path& path, const ProblemLocation& location, std::size_t& entries) {
  std::error_code error;
  const fs::file_status status = fs::symlink_status(path, error);
  // DOMjudge's packages link to a statement elsewhere. The reader leaves such a one out.
  const bool is_pdf_statement = path == location.description / "problem.pdf";
  if (fs::is_symlink(status) && !is_pdf_statement && !stays_inside(path, location)) {
    throw UserError(display_path(path), msg("is a link that leaves the problem"),
                    msg("replace it with a copy"));
  }
  if (!fs::is_directory(status) || path == location.tests) return;
  for (fs::directory_iterator entry(path, error), end; !error && entry != end;
       entry.increment(error)) {
    if (++entries > kMaxPackageFiles) {
      throw UserError(display_path(location.description), msg("holds more than 100,000 files"),
                      msg("leave out what is not part of the problem"));
    }
    const bool is_plain_file = !entry->is_symlink(error) && !entry->is_directory(error);
    if (!is_plain_file && entry->path().filename() != ".git")
      check_below(*entry, location, entries);
  }
}

}  // namespace

bool stays_inside(const fs::path& path, const ProblemLocation& location) {
  const fs::path target = resolved(path);
  // A part that lies inside the package is no place of its own, wherever it may be linked to.
  return std::ranges::any_of(location.folders(), [&](const fs::path& part) {
    const bool is_inner = part != location.description && is_within(part, location.description);
    return !is_inner && is_within(target, resolved(part));
  });
}

void refuse_links_that_leave(const ProblemLocation& location) {
  std::size_t entries = 0;
  check_below(location.description, location, entries);
  for (const fs::path& part : {location.solutions, location.generators}) {
    if (!is_within(part, location.description)) check_below(part, location, entries);
  }
}

}  // namespace judge
