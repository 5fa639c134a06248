#include "engine/grading/package_tool.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/grading/wording.hpp"
#include "engine/problem/programs.hpp"

namespace judge {
namespace {

constexpr std::size_t kMaxLogLines = 20;

std::string start_of_log(const std::string& log) {
  std::vector<std::string> lines = split_lines(log);
  lines.resize(std::min(lines.size(), kMaxLogLines));
  std::string text;
  for (const std::string& line : lines) text += "\n    " + printable_line(line, 300);
  return text;
}

}  // namespace

UserError compile_error(const std::string& name, const Build& build) {
  return {name, msg("does not compile:{}", start_of_log(build.log)),
          build.hints.empty() ? msg("correct the first error") : build.hints.front()};
}

std::string last_words(const Blob& stream) {
  const std::vector<std::string> lines = split_lines(trim(stream.tail(4 * kKiB)));
  return lines.empty() ? "" : ": " + printable_line(trim(lines.back()));
}

PackageTool::PackageTool(Engine& engine, const PackageProgram& program, const Checking& checking,
                         std::size_t lanes)
    : engine_(engine),
      limits_{.cpu_time = checking.time,
              .memory_bytes = checking.memory_mib * kMiB,
              .output_bytes = checking.output_mib * kMiB,
              .scratch_bytes = 256 * kMiB},
      runners_(lanes) {
  const Source source = read_package_program(program, checking, engine.languages());
  name_ = source.name;
  follows_testlib_ = judge::follows_testlib(program, source);
  const Build build = engine.compiler().build_shared(source);
  if (!build.program) throw compile_error(name_, build);
  program_ = *build.program;
}

Runner& PackageTool::runner(std::size_t lane) {
  std::optional<Runner>& runner = runners_[lane];
  return runner ? *runner : runner.emplace(engine_.sandbox(), program_);
}

void PackageTool::fail(const std::string& cause) const {
  throw ToolFailure(name_, cause, msg("correct that program of the problem's"));
}

void PackageTool::require_exit(const RunResult& result) const {
  if (result.ending == Ending::exited) return;
  fail(msg("failed: {}{}", describe_ending(result, limits_), last_words(result.errors)));
}

}  // namespace judge
