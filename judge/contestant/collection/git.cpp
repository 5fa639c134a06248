#include "contestant/collection/git.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "base/process.hpp"
#include "base/scope_exit.hpp"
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
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw_errno(msg("cannot open"), "pipe");
  const UniqueFd reader(ends[0]);
  UniqueFd writer(ends[1]);
  Process process({.program = git,
                   .arguments = std::move(arguments),
                   .errors = writer.get(),
                   .inherit_environment = true});
  const ScopeExit stop_on_interrupt([&] { process.stop(); });
  writer.reset();
  const std::vector<std::string> lines = split_lines(read_all(reader.get(), UINT64_MAX));

  GitRun run{process.wait() == 0};
  const auto failure = std::ranges::find_if(lines, [](const std::string& line) {
    return line.starts_with("fatal: ") || line.starts_with("error: ");
  });
  if (!lines.empty())
    run.complaint = printable_line(failure != lines.end() ? *failure : lines.back(), 400);
  return run;
}

}  // namespace judge
