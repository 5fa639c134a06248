#include "engine/toolchain/compilation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/toolchain/placeholders.hpp"

namespace judge {
namespace {

constexpr std::uint64_t kMaxKeptLogBytes = 64 * kKiB;

enum class Speedups { on, off };

bool mentions(std::string_view log, std::initializer_list<std::string_view> texts) {
  return std::ranges::any_of(texts, [&](std::string_view text) { return contains(log, text); });
}

RunResult run_compiler(Sandbox& sandbox, const CompileJob& job, Speedups speedups) {
  const Source& source = job.source;
  const Language& language = *source.language;
  const bool with_header = speedups == Speedups::on && job.header != nullptr;
  const std::string header_name = PrecompiledHeader::kName;

  SandboxProcessOptions options{.policy = Policy::tool, .mounts = job.toolchain.mounts};
  // The header's text is left out, so that a compiler that cannot use the file says so.
  if (with_header) options.shared_files.push_back({header_name + ".gch", job.header_file});
  SandboxProcess process = sandbox.start(options);

  std::vector<std::string> extra;
  if (with_header) extra = {"-include", process.files_folder() + "/" + header_name};
  if (speedups == Speedups::on && !job.toolchain.fast_linker.empty()) {
    // Hashing a static program for an id that nobody reads takes a quarter of the link.
    extra.insert(extra.end(),
                 {"-fuse-ld=" + job.toolchain.fast_linker, "-Wl,--build-id=none", "-pipe"});
  }
  const std::vector<std::string> units = source.units();
  FileSet files = job.warm_up_files;
  files.insert(source.files.begin(), source.files.end());
  const Placeholders values = {{"tool", {job.toolchain.tool}},
                               {"flags", language.flags_for(source.files.size())},
                               {"speedups", extra},
                               {"sources", units},
                               {"main", {units.front()}},
                               {"stem", {fs::path(source.main_file).stem()}}};
  return process.run({.arguments = expand_words(language.compile, values),
                      .environment = tool_environment(language, job.toolchain),
                      .limits = {.cpu_time = job.limits.cpu_time,
                                 .memory_bytes = job.limits.memory_bytes,
                                 .stack_bytes = 64 * kMiB,  // what GCC asks for
                                 .output_bytes = job.limits.log_bytes,
                                 // Assembly and object files come before the program.
                                 .scratch_bytes = 4 * job.limits.program_bytes},
                      .files = files,
                      .collect = language.artifacts,
                      .merge_errors = true});
}

bool failed_by_itself(const RunResult& result) {
  return result.ending == Ending::signalled ||
         (result.ending == Ending::exited && result.exit_code != 0);
}

bool crashed(const RunResult& result, std::string_view log) {
  return result.ending == Ending::signalled ||
         mentions(log, {"internal compiler error", "signal terminated", "terminated with signal",
                        "confused by earlier errors"});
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

// Empty when the compiler kept to all its limits.
std::string passed_limit(const RunResult& result, std::string_view log,
                         const CompileLimits& limits) {
  const bool failed = failed_by_itself(result);
  if (result.ending == Ending::cpu_limit || result.ending == Ending::wall_limit) {
    return "the compiler passed its time limit of " + format_duration(limits.cpu_time);
  }
  if (result.ending == Ending::memory_limit ||
      (failed && mentions(log, {"out of memory allocating", "memory exhausted"}))) {
    return "the compiler passed its memory limit of " + format_bytes(limits.memory_bytes);
  }
  if (result.ending == Ending::output_limit) {
    return "the compiler's messages passed their limit of " + format_bytes(limits.log_bytes);
  }
  std::uint64_t program_bytes = 0;
  for (const auto& [name, content] : result.files) program_bytes += content.size();
  if (program_bytes > limits.program_bytes || result.signal == SIGXFSZ ||
      (failed && mentions(log, {"No space left on device", "File size limit", "File too large"}))) {
    return fmt::format(
        "the compiled program passed its size limit of {}; a large array with initial values is "
        "the usual cause",
        format_bytes(limits.program_bytes));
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
  const RunResult result = run_compiler(
      sandbox, {probe, job.toolchain, job.limits, nullptr, {}, job.warm_up_files}, Speedups::off);
  if (result.succeeded() && (language.runs_sources || !result.files.empty())) return;
  throw SystemError(job.toolchain.tool,
                    msg("cannot compile even an empty {} program: {}", language.name,
                        printable_line(trim(result.output.text()), 400)),
                    installation_advice(language));
}

// The sandbox reports the kills that are its own as limits.
bool was_killed(const RunResult& result, std::string_view log, const fs::path& tool) {
  const std::string report = tool.filename().native() + ": fatal error: Killed signal terminated";
  return result.signal == SIGKILL || log.starts_with(report) || contains(log, '\n' + report);
}

std::string shortened(std::string log) {
  if (log.size() <= kMaxKeptLogBytes) return log;
  const std::size_t line_end = log.rfind('\n', kMaxKeptLogBytes);
  log.resize(line_end == std::string::npos ? kMaxKeptLogBytes : line_end);
  return log + "\n[further messages are left out]\n";
}

}  // namespace

Compilation compile(Sandbox& sandbox, const CompileJob& job) {
  const Language& language = *job.source.language;
  Compilation compilation{.used_header = job.header != nullptr};
  RunResult result = run_compiler(sandbox, job, Speedups::on);
  if (may_blame_speedups(job, result)) {
    result = run_compiler(sandbox, job, Speedups::off);
    compilation.used_header = false;
  }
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
    compilation.repeatable =
        !crashed(result, log) &&
        !mentions(log, {"cannot execute", "temporarily unavailable", "Cannot allocate memory",
                        "Too many open files", "Input/output error"});
  }
  compilation.log = shortened(std::move(log));
  return compilation;
}

}  // namespace judge
