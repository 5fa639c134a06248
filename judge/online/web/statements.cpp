#include "online/web/statements.hpp"

#include "engine/statement/render.hpp"

namespace judge::web {
namespace {

// A failure to open the file is thrown, since it may pass.
Statements::Rendered rendered_or_refused(const Problem& problem, const fs::path& file,
                                         const std::string& files_url) {
  open_for_reading(file);
  try {
    return {render_statement(problem, file, files_url)};
  } catch (const UserError& error) {
    return {.fault = error.cause()};
  }
}

}  // namespace

Statements::Rendered Statements::get(const ServedProblem& served, const fs::path& file,
                                     const std::string& files_url) {
  const fs::path name = file.lexically_relative(served.problem().location.description);
  return entries_.with(served.id / name, [&](Entry& entry) {
    if (entry.problem_hash != served.hash)
      entry = {served.hash, rendered_or_refused(served.problem(), file, files_url)};
    return entry.rendered;
  });
}

}  // namespace judge::web
