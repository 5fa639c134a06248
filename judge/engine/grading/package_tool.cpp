#include "engine/grading/package_tool.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/grading/wording.hpp"
#include "engine/problem/programs.hpp"

namespace judge {
namespace {

constexpr std::size_t kMaxLogLines = 20;

std::string start_of_log(const std::string& log) {
  std::vector<std::string> lines = split_lines(log);
  if (lines.size() > kMaxLogLines) {
    lines.resize(kMaxLogLines);
    lines.emplace_back("…");
  }
  std::string text;
  for (const std::string& line : lines) text += "\n    " + printable_line(line, 300);
  return text;
}

Program compiled(Engine& engine, const Source& source) {
  const Build build = engine.compiler().build_shared(source);
  if (!build.program) throw compile_error(source.name, build);
  return *build.program;
}

}  // namespace

UserError compile_error(const std::string& name, const Build& build) {
  return {name, msg("does not compile:{}", start_of_log(build.log)),
          build.hints.empty() ? msg("correct the first error") : build.hints.front()};
}

Message with_last_line(const Message& message, const Blob& stream) {
  const std::vector<std::string> lines = split_lines(trim(stream.tail(4 * kKiB)));
  return lines.empty() ? message : msg("{}: {}", message, printable_line(trim(lines.back())));
}

PackageTool::PackageTool(Engine& engine, const PackageProgram& program, const Checking& checking,
                         std::size_t lanes)
    : PackageTool(engine, program, read_package_program(program, checking, engine.languages()),
                  checking, lanes) {}

PackageTool::PackageTool(Engine& engine, const PackageProgram& program, const Source& source,
                         const Checking& checking, std::size_t lanes)
    : name_(source.name),
      follows_testlib_(judge::follows_testlib(program, source)),
      limits_{.cpu_time = checking.time,
              .memory_bytes = checking.memory_mib * kMiB,
              .output_bytes = checking.output_mib * kMiB,
              .scratch_bytes = 256 * kMiB},
      runners_(engine.sandbox(), compiled(engine, source), lanes) {}

void PackageTool::fail(const Message& cause) const {
  throw ToolFailure(name_, cause, msg("correct that program of the problem's"));
}

void PackageTool::require_exit(const RunResult& result) const {
  if (result.ending == Ending::exited) return;
  fail(with_last_line(msg("failed: {}", describe_ending(result, limits_)), result.errors));
}

}  // namespace judge
