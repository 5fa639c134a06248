#include "contestant/collection/git.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/process.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {

GitRun run_git(std::vector<std::string> arguments) {
  const fs::path git = find_on_path("git");
  if (git.empty()) {
    throw UserError("git", msg("is not installed"),
                    msg("run sudo apt install git, or add a folder instead"));
  }
  // An address must not name a command, nor a stranger's link lead out of the clone.
  arguments.insert(arguments.begin(), {"-c", "protocol.ext.allow=never", "-c",
                                       "core.symlinks=false", "-c", "core.autocrlf=false"});
  const Finished finished = run_to_end(git, std::move(arguments));
  const std::vector<std::string> lines = split_lines(finished.errors);
  GitRun run{finished.succeeded};
  const auto failure = std::ranges::find_if(lines, [](const std::string& line) {
    return line.starts_with("fatal: ") || line.starts_with("error: ");
  });
  if (!lines.empty())
    run.complaint = printable_line(failure != lines.end() ? *failure : lines.back(), 400);
  return run;
}

}  // namespace judge
