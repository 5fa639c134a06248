#include "engine/diagnosis/sanitized_program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>

#include "base/text.hpp"
#include "engine/diagnosis/sanitizer_report.hpp"

namespace judge {
namespace {

using namespace std::chrono_literals;

constexpr std::uint64_t kMaxReportBytes = 1 * kMiB;
// An unoptimised, instrumented frame is at most about this much larger than an ordinary one.
constexpr std::uint64_t kFrameGrowth = 16;

// libstdc++'s debug mode knows the index and the size, and follows iterators. Its checks of whole
// ranges would make every heap operation and binary search linear, so they go.
std::string debug_mode_header() {
  std::string text =
      "#if defined(__cplusplus) && __has_include(<debug/debug.h>)\n"
      "#define _GLIBCXX_DEBUG 1\n#include <bits/c++config.h>\n#include <debug/debug.h>\n";
  for (const char* check : {"heap", "heap_pred", "partitioned_lower", "partitioned_lower_pred",
                            "partitioned_upper", "partitioned_upper_pred"}) {
    text +=
        fmt::format("#undef __glibcxx_requires_{0}\n#define __glibcxx_requires_{0}(...)\n", check);
  }
  return text + "#endif\n";
}

bool ran_out_of_memory(const OrdinaryRun& run) {
  return run.usage.ending == Ending::memory_limit ||
         run.usage.memory_bytes >= run.limits.memory_bytes / 10 * 9;
}

Limits limits_for(const OrdinaryRun& ordinary) {
  Limits limits = ordinary.limits;
  const std::uint64_t memory = limits.memory_bytes;
  limits.cpu_time = std::min<Duration>(3s + 40 * ordinary.usage.cpu_time, 5s + 2 * limits.cpu_time);
  limits.wall_time = {};
  limits.output_bytes += kMaxReportBytes;
  if (ordinary.usage.ending == Ending::memory_limit) {
    // Only enough to see the stack overflow before the memory is gone.
    limits.stack_bytes = memory;
    limits.memory_bytes = memory / 2 * 3 + 128 * kMiB;
  } else {
    limits.stack_bytes = std::clamp(kFrameGrowth * ordinary.usage.memory_bytes, memory, 2 * memory);
    limits.memory_bytes = 3 * memory + 256 * kMiB;
  }
  return limits;
}

// Whether the ordinary build, with its smaller frames, can have run out of stack too.
bool may_have_overflowed(const OrdinaryRun& ordinary, const Limits& widened) {
  if (ordinary.usage.ending == Ending::memory_limit) return true;
  return ordinary.usage.signal == SIGSEGV &&
         (ran_out_of_memory(ordinary) ||
          kFrameGrowth * ordinary.usage.memory_bytes <= widened.stack_bytes);
}

std::vector<std::string> sanitizer_environment() {
  const std::string format = fmt::format("stack_trace_format='{}'", kSanitizerFrameFormat);
  // The leak check needs ptrace. Freeing with the wrong operator is harmless for plain arrays.
  return {
      "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:quarantine_size_mb=32:"
      "alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:malloc_context_size=0:"
      "detect_stack_use_after_return=0:print_legend=0:" +
          format,
      "UBSAN_OPTIONS=print_stacktrace=1:" + format};
}

Language sanitizing(Language language) {
  // The sanitizers' runtimes are shared libraries.
  std::erase(language.compile, "-static");
  std::erase(language.flags, "-static");
  language.standalone = false;
  language.precompile.clear();
  language.probe.clear();
  language.out_of_memory.clear();
  language.flags.insert(language.flags.end(), language.sanitize.begin(), language.sanitize.end());
  // A kernel with 32 bits of address randomness may load a movable program where AddressSanitizer
  // keeps its heap.
  language.flags.insert(language.flags.end(), {"-w", "-fno-pie", "-no-pie"});
  return language;
}

}  // namespace

Source with_quick_sanitizers(const Source& source) {
  Language language = sanitizing(*source.language);
  language.flags.insert(language.flags.end(), {"-Og", "-g0"});
  language.precompile = source.language->precompile;
  Source checked = source;
  checked.language = std::make_shared<const Language>(std::move(language));
  return checked;
}

Source with_sanitizers(const Source& source) {
  Language language = sanitizing(*source.language);
  // An overflow, as in a hash, must not hide the crash that comes after it.
  language.flags.emplace_back("-fsanitize-recover=signed-integer-overflow,shift");
  Source checked = source;
  // The policy-based containers check all their elements at each step of debug mode.
  const auto uses_them = [](const auto& file) {
    return contains(file.second.text(), "pb_ds") || contains(file.second.text(), "extc++");
  };
  if (std::ranges::none_of(source.files, uses_them)) {
    constexpr const char* kHeader = "judge-debug-mode.h";
    checked.files[kHeader] = Blob(debug_mode_header());
    language.flags.insert(language.flags.end(), {"-include", kHeader});
  }
  checked.language = std::make_shared<const Language>(std::move(language));
  return checked;
}

SanitizedRun SanitizedProgram::repeat(const OrdinaryRun& ordinary, std::size_t lane) {
  Runner& runner = runners_.at(lane);
  const RunRequest request{.environment = sanitizer_environment(),
                           .limits = limits_for(ordinary),
                           .input = ordinary.input};
  RunResult result = runner.run(request);
  // Where the kernel puts libraries is random, and now and then in the sanitizer's way.
  for (int retries = 0; retries < 2 && contains(result.errors.head(kKiB), "Shadow memory range");
       ++retries) {
    result = runner.run(request);
  }
  const std::string errors = result.errors.tail(kMaxReportBytes);
  SanitizedRun run{
      .fault = read_sanitizer_report(errors, source_),
      .finished = result.ending == Ending::exited && result.exit_code == ordinary.usage.exit_code};
  if (run.fault && run.fault->kind == CrashKind::stack_overflow &&
      !may_have_overflowed(ordinary, request.limits)) {
    run.fault.reset();
  }
  return run;
}

}  // namespace judge
