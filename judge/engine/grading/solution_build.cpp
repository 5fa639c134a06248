#include "engine/grading/solution_build.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "engine/diagnosis/sanitized_program.hpp"
#include "engine/grading/grader.hpp"
#include "engine/grading/test_bytes.hpp"
#include "engine/problem/programs.hpp"
#include "engine/toolchain/compilation.hpp"

namespace judge {
namespace {

Message refusal_of(const Source& source, const Problem& problem) {
  const Language& language = *source.language;
  if (!problem.languages.empty() && !is_one_of(language.icpc_code, problem.languages) &&
      !is_one_of(language.id, problem.languages)) {
    return msg("this problem takes only {}", join(problem.languages, ", "));
  }
  std::uint64_t size = 0;
  for (const FileSet* files : {&source.files, &source.data_files}) {
    for (const auto& [name, content] : *files) size += content.size();
  }
  const std::optional<std::uint64_t>& max_kib = problem.limits.code_kib;
  return max_kib && size > *max_kib * kKiB
             ? msg("this problem takes at most {} KiB of code", *max_kib)
             : Message();
}

// A setter who submits one of the package's solutions means it as verify builds it.
Source completed_if_own(const Problem& problem, Source source) {
  if (!problem.location.solutions.empty()) complete_if_own(source, problem);
  return source;
}

// Answers that are not UTF-8 can match only the literals as their author saved them.
Source in_encoding_for(const Problem& problem, Source source) {
  if (source.saved.empty() || answers_are_utf8(problem)) return source;
  return as_saved(std::move(source));
}

}  // namespace

SolutionBuild::SolutionBuild(Source source, const Problem& problem,
                             std::optional<std::uint64_t> memory_bytes)
    : source_(in_encoding_for(problem, completed_if_own(problem, std::move(source)))),
      refusal_(refusal_of(source_, problem)),
      limits_(compile_limits_of(problem)) {
  // A problem that a call made up has no folder.
  if (!problem.location.description.empty()) add_included_files(source_, problem);
  check_file_sizes(source_, std::max(kMaxSourceBytes, problem.limits.code_kib.value_or(0) * kKiB));
  limits_.data_bytes = memory_bytes.value_or(limits_of(problem, *source_.language).memory_bytes);
}

SolutionBuild::SolutionBuild(Source source, std::uint64_t memory_bytes)
    : source_(std::move(source)), limits_{.data_bytes = memory_bytes} {
  check_file_sizes(source_);
}

std::string SolutionBuild::key(Engine& engine) const {
  return Hasher()
      .add(engine.compiler().key_of(source_))
      .add(source_.entry)
      .add(refusal_.english())
      .add(limits_.cpu_time.count())
      .add(limits_.memory_bytes)
      .add(limits_.data_bytes)
      .finish();
}

Build SolutionBuild::build(Engine& engine, const Build* earlier) const {
  if (!refusal_.empty())
    return {.log = fmt::format("{}: error: {}\n", source_.main_file, refusal_.english())};
  const bool is_built = earlier != nullptr && earlier->program &&
                        fits(earlier->program->files, limits_) &&
                        earlier->program->key == engine.compiler().key_of(source_);
  return is_built ? *earlier : engine.compiler().build(source_, limits_);
}

Build SolutionBuild::build_with_sanitizers(Engine& engine) const {
  // Instrumented code is slow to compile, so the problem's limits for that do not apply.
  return engine.compiler().build(with_sanitizers(source_), {.data_bytes = limits_.data_bytes});
}

}  // namespace judge
