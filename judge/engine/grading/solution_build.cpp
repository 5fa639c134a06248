#include "engine/grading/solution_build.hpp"

#include <fmt/format.h>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "engine/grading/grader.hpp"
#include "engine/problem/programs.hpp"

namespace judge {
namespace {

std::string refusal_of(const Source& source, const Problem& problem) {
  const Language& language = *source.language;
  if (!problem.languages.empty() && !is_one_of(language.icpc_code, problem.languages) &&
      !is_one_of(language.id, problem.languages)) {
    return "this problem takes only " + join(problem.languages, ", ");
  }
  std::uint64_t size = 0;
  for (const auto& [name, content] : source.files) size += content.size();
  const std::optional<std::uint64_t>& most = problem.limits.code_kib;
  return most && size > *most * kKiB
             ? fmt::format("this problem takes at most {} KiB of code", *most)
             : "";
}

}  // namespace

SolutionBuild::SolutionBuild(Source source, const Problem& problem)
    : source_(std::move(source)),
      refusal_(refusal_of(source_, problem)),
      work_files_(add_included_files(source_, problem)),
      limits_(compile_limits_of(problem)) {}

std::string SolutionBuild::key(Engine& engine) const {
  return Hasher()
      .add(engine.compiler().key_of(source_))
      .add(source_.entry)
      .add(refusal_)
      .add(work_files_)
      .add(limits_.cpu_time.count())
      .add(limits_.memory_bytes)
      .finish();
}

Build SolutionBuild::build(Engine& engine) const {
  if (!refusal_.empty())
    return {.log = fmt::format("{}: error: {}\n", source_.main_file, refusal_)};
  Build build = engine.compiler().build(source_, limits_);
  if (build.program) build.program->work_files = work_files_;
  return build;
}

}  // namespace judge
