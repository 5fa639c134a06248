#include "engine/toolchain/program.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "engine/toolchain/placeholders.hpp"

namespace judge {
namespace {

bool was_refused_memory(const RunResult& result, const Blob& errors, const Language& language) {
  const bool crashed = result.ending == Ending::signalled ||
                       (result.ending == Ending::exited && result.exit_code != 0);
  if (!crashed) return false;
  // The message may stand above a long stack trace.
  const std::string last_words = '\n' + errors.tail(256 * kKiB);
  return std::ranges::any_of(language.out_of_memory,
                             [&](const std::string& text) { return contains(last_words, text); });
}

// A collector that knows the limit frees garbage before it is reached.
std::uint64_t heap_mib(const Limits& limits, const Language& language) {
  const std::uint64_t beside = std::min(language.runtime_memory_bytes, limits.memory_bytes / 2);
  return std::max<std::uint64_t>((limits.memory_bytes - beside) / kMiB, 8);
}

// Small, since one array must fit into the rest of the heap.
std::uint64_t young_mib(std::uint64_t heap) {
  return std::clamp<std::uint64_t>(heap / 10, 2, 128);
}

void prepend(std::vector<std::string>& words, const std::vector<std::string>& first) {
  words.insert(words.begin(), first.begin(), first.end());
}

// The sandbox counts files as memory, so the run gets room for both and is sorted out afterwards.
RunResult run_with_files_as_output(SandboxProcess& process, RunRequest request,
                                   const std::stop_token& stop) {
  const Limits stated = request.limits;
  Limits& limits = request.limits;
  limits.scratch_bytes = std::max(limits.scratch_bytes, limits.output_bytes + kMiB);
  limits.memory_bytes += limits.output_bytes;
  if (limits.stack_bytes == 0) limits.stack_bytes = stated.memory_bytes;
  request.collect = {"*"};
  RunResult result = process.run(request, stop);
  std::uint64_t written = 0;
  for (const auto& [name, content] : std::exchange(result.files, {})) {
    const auto before = request.files.find(name);
    if (before == request.files.end() || before->second != content) written += content.size();
  }
  result.memory_bytes -= std::min(result.memory_bytes, written);
  if (result.ending == Ending::cancelled) return result;
  if (written + result.output.size() + result.errors.size() > stated.output_bytes) {
    result.ending = Ending::output_limit;
  } else if (result.memory_bytes > stated.memory_bytes) {
    result.ending = Ending::memory_limit;
  }
  return result;
}

}  // namespace

Runner::Runner(Sandbox& sandbox, const Program& program)
    : program_(program),
      process_(sandbox.start(
          {.policy = program.language->may_start_processes ? Policy::tool : Policy::solution,
           .files = program.files,
           .mounts = program.mounts})) {}

RunResult Runner::run(RunRequest request, const std::stop_token& stop) {
  const Language& language = *program_.language;
  const std::string stem = fs::path(program_.main_file).stem();
  const std::uint64_t heap = heap_mib(request.limits, language);
  const Placeholders values = {
      {"tool", {program_.tool}},
      {"runtime", {program_.runtime}},
      {"flags", language.flags_for(program_.files.size())},
      {"files", {process_.files_folder()}},
      {"main", {program_.main_file}},
      {"stem", {stem}},
      {"entry", {program_.entry.empty() ? stem : program_.entry}},
      {"heap_mib", {std::to_string(heap)}},
      {"young_mib", {std::to_string(young_mib(heap))}},
      {"memory_mib", {std::to_string(request.limits.memory_bytes / kMiB)}}};
  const bool by_entry = !program_.entry.empty() && !language.run_entry.empty();
  prepend(request.arguments, expand_words(by_entry ? language.run_entry : language.run, values));
  if (!program_.locale_folder.empty()) {
    request.environment.push_back("LOCPATH=" + process_.files_folder() + '/' +
                                  program_.locale_folder);
  }
  // Of two settings of a variable, getenv() finds the first.
  prepend(request.environment, language.environment);
  prepend(request.environment, expand_words(language.run_environment, values));
  request.files.insert(program_.work_files.begin(), program_.work_files.end());
  RunResult result = request.limits.files_are_output
                         ? run_with_files_as_output(process_, request, stop)
                         : process_.run(request, stop);
  if (was_refused_memory(result, request.merge_errors ? result.output : result.errors, language)) {
    result.ending = Ending::memory_limit;
  }
  return result;
}

}  // namespace judge
