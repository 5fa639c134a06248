#include "engine/toolchain/compilation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/toolchain/dependencies.hpp"
#include "engine/toolchain/hints.hpp"
#include "engine/toolchain/placeholders.hpp"

namespace judge {
namespace {

constexpr std::uint64_t kMaxKeptLogBytes = 64 * kKiB;

// How one run of the compiler goes about it.
struct Attempt {
  bool speedups = false;
  std::vector<std::string> more_flags;
  std::uint64_t data_bytes = 0;  // the room for initial values, beyond that for any program
};

std::uint64_t max_program_bytes(const CompileLimits& limits) {
  const std::uint64_t for_code = limits.program_bytes / 8;
  return std::max(limits.program_bytes, limits.data_bytes + for_code);
}

bool mentions(std::string_view log, std::initializer_list<std::string_view> texts) {
  return std::ranges::any_of(texts, [&](std::string_view text) { return contains(log, text); });
}

RunResult run_compiler(Sandbox& sandbox, const CompileJob& job, const Attempt& attempt) {
  const Source& source = job.source;
  const Language& language = *source.language;
  const bool with_header = attempt.speedups && job.header != nullptr;
  const std::string header_name = PrecompiledHeader::kName;

  SandboxProcessOptions options{.policy = Policy::tool, .mounts = job.toolchain.mounts};
  // The header's text is left out, so that a compiler that cannot use the file says so.
  if (with_header) options.shared_files.push_back({header_name + ".gch", job.header_file});
  SandboxProcess process = sandbox.start(options);

  std::vector<std::string> extra;
  if (with_header) extra = {"-include", process.files_folder() + "/" + header_name};
  if (attempt.speedups && !job.toolchain.fast_linker.empty()) {
    // Hashing a static program for an id that nobody reads takes a quarter of the link.
    extra.insert(extra.end(),
                 {"-fuse-ld=" + job.toolchain.fast_linker, "-Wl,--build-id=none", "-pipe"});
  }
  const std::vector<std::string> units = source.units();
  FileSet files = job.warm_up_files;
  files.insert(source.files.begin(), source.files.end());
  files.insert(source.data_files.begin(), source.data_files.end());
  std::vector<std::string> flags = language.flags_for(source.files.size());
  flags.insert(flags.end(), attempt.more_flags.begin(), attempt.more_flags.end());
  const Placeholders values = {{"tool", {job.toolchain.tool}},
                               {"flags", flags},
                               {"speedups", extra},
                               {"sources", units},
                               {"main", {units.front()}},
                               {"stem", {fs::path(source.main_file).stem()}}};
  // The data is in an object file, in the linker and in the program, and files count as memory.
  RunRequest request{
      .arguments = expand_words(language.compile, values),
      .environment = tool_environment(language, job.toolchain),
      .limits = {.cpu_time = job.limits.cpu_time,
                 .memory_bytes = job.limits.memory_bytes + 3 * attempt.data_bytes,
                 .stack_bytes = 64 * kMiB,  // what GCC asks for
                 .output_bytes = job.limits.log_bytes,
                 .scratch_bytes = 4 * job.limits.program_bytes + 2 * attempt.data_bytes},
      .files = files,
      .collect = language.artifacts,
      .merge_errors = true};
  if (language.syntax == Syntax::c) ask_for_dependencies(request);
  return process.run(request);
}

bool failed_by_itself(const RunResult& result) {
  return result.ending == Ending::signalled ||
         (result.ending == Ending::exited && result.exit_code != 0);
}

bool mentions_crash(std::string_view log) {
  return mentions(log, {"internal compiler error", "signal terminated", "terminated with signal",
                        "confused by earlier errors"});
}

bool crashed(const RunResult& result, std::string_view log) {
  return result.ending == Ending::signalled || mentions_crash(log);
}

bool filled_its_folder(const RunResult& result, std::string_view log) {
  return result.signal == SIGXFSZ ||
         (failed_by_itself(result) &&
          mentions(to_lower(log),
                   {"no space left on device", "file size limit", "file too large"}));
}

bool may_blame_speedups(const CompileJob& job, const RunResult& result) {
  if (!failed_by_itself(result)) return false;
  const std::string log = result.output.text();
  if (!job.toolchain.fast_linker.empty() &&
      mentions(log, {"collect2", "linker command", "-fuse-ld"})) {
    return true;
  }
  if (job.header == nullptr) return false;
  const auto has_gcc_pragma = [](const auto& file) {
    const std::string text = file.second.text();
    return mentions(text, {"pragma", "_Pragma"}) && contains(text, "GCC");
  };
  return crashed(result, log) || mentions(log, {PrecompiledHeader::kName, "PCH", "precompiled"}) ||
         std::ranges::any_of(job.source.files, has_gcc_pragma);
}

// Changes the attempt, if that may help after this result. No change is made twice.
bool adapt(Attempt& attempt, const CompileJob& job, const RunResult& result) {
  if (result.succeeded()) return false;
  const Language& language = *job.source.language;
  const std::string log = result.output.text();
  const auto add = [&](const std::vector<std::string>& flags) {
    std::vector<std::string>& more = attempt.more_flags;
    if (flags.empty() ||
        std::search(more.begin(), more.end(), flags.begin(), flags.end()) != more.end())
      return false;
    more.insert(more.end(), flags.begin(), flags.end());
    attempt.speedups = false;  // the header was made without those flags
    return true;
  };
  if (result.ending == Ending::output_limit) return add(language.quiet_flags);
  if (filled_its_folder(result, log)) {
    return std::exchange(attempt.data_bytes, job.limits.data_bytes) != job.limits.data_bytes;
  }
  bool is_changed = false;
  for (const RetryRule& rule : language.retries) {
    if (failed_by_itself(result) && calls_for(rule, log, job.source)) is_changed |= add(rule.flags);
  }
  return is_changed || (may_blame_speedups(job, result) && std::exchange(attempt.speedups, false));
}

// Empty when the compiler kept to all its limits.
std::string passed_limit(const RunResult& result, std::string_view log,
                         const CompileLimits& limits) {
  const bool failed = failed_by_itself(result);
  if (result.ending == Ending::cpu_limit) {
    return "the compiler passed its time limit of " + format_duration(limits.cpu_time);
  }
  if (result.ending == Ending::memory_limit ||
      (failed && mentions(log, {"out of memory allocating", "memory exhausted"}))) {
    return "the compiler passed its memory limit of " + format_bytes(limits.memory_bytes);
  }
  if (result.ending == Ending::output_limit) {
    return "the compiler's messages passed their limit of " + format_bytes(limits.log_bytes);
  }
  if (!fits(result.files, limits) || filled_its_folder(result, log)) {
    return fmt::format(
        "the compiled program passed its size limit of {}; a large array with initial values is "
        "the usual cause",
        format_bytes(max_program_bytes(limits)));
  }
  return {};
}

// A log cannot settle whose fault a failure is, since a source can put any text there. A source
// that is known to be right can.
void check_toolchain(Sandbox& sandbox, const CompileJob& job, std::string_view log) {
  const Language& language = *job.source.language;
  const auto is_named = [&](const auto& file) { return contains(log, file.first); };
  const bool suspicious =
      std::ranges::none_of(job.source.files, is_named) ||
      mentions(replace_all(log, "cannot find symbol", ""),
               {"cannot execute", "cannot find", "No such file", "not found", "Permission denied",
                "not permitted", "unrecognized", "shared libraries", "temporarily unavailable"});
  if (!suspicious || language.probe.empty()) return;
  const Source probe = make_source("probe", language.probe, job.source.language);
  RunResult result =
      run_compiler(sandbox, {probe, job.toolchain, job.limits, nullptr, {}, job.warm_up_files}, {});
  take_dependencies(result, {});
  if (result.succeeded() && (language.runs_sources || !result.files.empty())) return;
  throw SystemError(job.toolchain.tool,
                    msg("cannot compile even an empty {} program: {}", language.name,
                        printable_line(trim(result.output.text()), 400)),
                    installation_advice(language));
}

// The sandbox reports the kills that are its own as limits.
bool was_killed(const RunResult& result, std::string_view log, const fs::path& tool) {
  const std::string report = tool.filename().native() + ": fatal error: Killed signal terminated";
  const std::string lines = '\n' + std::string(log);
  return result.signal == SIGKILL || contains(lines, '\n' + report) ||
         contains(lines, "\ncollect2: fatal error: ld terminated with signal 9 ");
}

std::string shortened(std::string log) {
  if (log.size() <= kMaxKeptLogBytes) return log;
  const std::size_t line_end = log.rfind('\n', kMaxKeptLogBytes);
  log.resize(line_end == std::string::npos ? kMaxKeptLogBytes : line_end);
  return log + "\n[further messages are left out]\n";
}

}  // namespace

bool may_be_transient(std::string_view log) {
  return mentions_crash(log) ||
         mentions(to_lower(log),
                  {"cannot execute", "temporarily unavailable", "cannot allocate memory",
                   "out of memory", "outofmemoryerror", "insufficient memory", "memory exhausted",
                   "too many open files", "input/output error", "no space left", "quota exceeded",
                   "signal: killed", "sigkill", "failed to create new os thread"});
}

bool fits(const FileSet& artifacts, const CompileLimits& limits) {
  std::uint64_t bytes = 0;
  for (const auto& [name, content] : artifacts) bytes += content.size();
  return bytes <= max_program_bytes(limits);
}

Compilation compile(Sandbox& sandbox, const CompileJob& job) {
  const Language& language = *job.source.language;
  Attempt attempt{.speedups = true};
  RunResult result = run_compiler(sandbox, job, attempt);
  while (adapt(attempt, job, result)) result = run_compiler(sandbox, job, attempt);
  // No source makes a compiler wait, but a stalled disk does.
  if (result.ending == Ending::wall_limit) {
    throw SystemError(job.toolchain.tool, msg("stalled while it compiled"),
                      msg("check that the machine and its disks respond, then try again"));
  }
  Compilation compilation{.dependencies = take_dependencies(result, job.toolchain.mounts),
                          .used_header = attempt.speedups && job.header != nullptr};
  std::string log = result.output.text();
  if (compilation.used_header) log = job.header->without_traces(log, job.source.main_file);

  if (const std::string limit = passed_limit(result, log, job.limits); !limit.empty()) {
    log = fmt::format("{}: error: {}\n{}", job.source.main_file, limit, log);
    compilation.repeatable = false;
  } else if (result.succeeded() && language.runs_sources) {
    compilation.artifacts = job.source.files;
  } else if (result.succeeded() && !result.files.empty()) {
    compilation.artifacts = std::move(result.files);
  } else if (result.succeeded()) {
    if (language.probe.empty()) {
      throw SystemError(job.toolchain.tool, msg("reported success, but made no program"),
                        msg("check compile and artifacts in the language table"));
    }
    check_toolchain(sandbox, job, "");
    log += job.source.main_file + ": error: there is no program in it\n";
  } else if (was_killed(result, log, job.toolchain.tool)) {
    throw SystemError(job.toolchain.tool, msg("was killed from outside the sandbox"),
                      msg("check that the machine has free memory, then try again"));
  } else {
    check_toolchain(sandbox, job, log);
    if (result.signal != 0) log += fmt::format("the compiler died of signal {}\n", result.signal);
    // What is missing may be installed next, and no list of dependencies names it.
    compilation.repeatable =
        !crashed(result, log) && !may_be_transient(log) &&
        !mentions(log, {"No such file", "file not found", "cannot find -l", "Permission denied"});
  }
  compilation.log = shortened(std::move(log));
  return compilation;
}

}  // namespace judge
