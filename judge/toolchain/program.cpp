#include "toolchain/program.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "toolchain/placeholders.hpp"

namespace judge {
namespace {

bool was_refused_memory(const RunResult& result, const Blob& errors, const Language& language) {
  const bool crashed = result.ending == Ending::signalled ||
                       (result.ending == Ending::exited && result.exit_code != 0);
  if (!crashed) return false;
  const std::string last_words = errors.tail(4 * kKiB);
  return std::ranges::any_of(language.out_of_memory,
                             [&](const std::string& text) { return contains(last_words, text); });
}

}  // namespace

Runner::Runner(Sandbox& sandbox, const Program& program)
    : program_(program),
      worker_(sandbox.start({.files = program.files, .mounts = program.mounts})) {}

RunResult Runner::run(RunRequest request, const std::stop_token& stop) {
  const Language& language = *program_.language;
  const std::vector<std::string> command = expand_words(
      language.run, {{"tool", {program_.tool}},
                     {"flags", language.flags},
                     {"files", {worker_.files_folder()}},
                     {"main", {program_.main_file}},
                     {"stem", {fs::path(program_.main_file).stem()}},
                     {"memory_mib", {std::to_string(request.limits.memory_bytes / kMiB)}}});
  request.arguments.insert(request.arguments.begin(), command.begin(), command.end());
  request.environment.insert(request.environment.begin(), language.environment.begin(),
                             language.environment.end());
  RunResult result = worker_.run(request, stop);
  if (was_refused_memory(result, request.merge_errors ? result.output : result.errors, language)) {
    result.ending = Ending::memory_limit;
  }
  return result;
}

}  // namespace judge
