#include "contestant/class/finished_work.hpp"

#include <fmt/format.h>

#include "base/hash.hpp"
#include "base/wire.hpp"
#include "engine/grading/solution_build.hpp"
#include "engine/judging/result_store.hpp"
#include "result/translator.hpp"

namespace judge {
namespace {

constexpr const char* kGradedFile = "graded";

void add_rules(Hasher& hasher, const TestGroup& group) {
  const GraderRule& grader = group.grader;
  const ScoreRule rule = group.score_rule.value_or(ScoreRule());
  hasher.add(group.name).add(group.end_test).add(grader.flags).add(rule.require_pass);
  hasher.add(fmt::format("{} {} {} {} {} {}", grader.stops_at_rejection, grader.is_custom,
                         grader.lowest, grader.highest, static_cast<int>(rule.aggregation),
                         rule.max_score.value_or(-1)));
  for (const TestGroup& child : group.groups) add_rules(hasher, child);
}

std::string key_of_problem(Engine& engine, const Problem& problem) {
  Hasher hasher;
  hasher.add(problem.id).add(problem.name());
  const std::string checking = TestRunner::key_of(engine, *problem.checking);
  for (const TestCase& test : problem.tests) hasher.add(test.name).add(key_of_test(test, checking));
  add_rules(hasher, problem.root_group);
  if (problem.grader) {
    const fs::path& grader = problem.grader->path;
    hasher.add(file_stamp(grader));
    for (const fs::path& file : list_files_below(grader)) hasher.add(file_stamp(grader / file));
  }
  return hasher.finish();
}

}  // namespace

std::string FinishedWork::key_of(const BatchEntry& entry, const Source& source,
                                 const ReadyProblem& problem) {
  const std::string of_problem = problem_keys_.with(&problem, [&](std::string& key) {
    return key.empty() ? key = key_of_problem(engine_, problem.problem()) : key;
  });
  const Limits limits = problem.limits_for(*source.language);
  Hasher hasher;
  for (const Note& note : source.notes) hasher.add(note.text.english());
  return hasher.add("graded 1")
      .add(of_problem)
      .add(SolutionBuild(source, problem.problem(), limits.memory_bytes).key(engine_))
      .add(fmt::format("{} {} {} {} {} {}", limits.cpu_time.count(), limits.memory_bytes,
                       limits.output_bytes, policy_.run_all, policy_.sanitize,
                       entry.student.is_late))
      .add(entry.name)
      .add(entry.place.native())
      .add(user_language())
      .finish();
}

std::optional<Graded> FinishedWork::find(const std::string& key) const {
  std::optional<FileSet> stored = engine_.cache().load(key);
  try {
    if (stored) return wire::decode<Graded>((*stored)[kGradedFile].text());
  } catch (const wire::Malformed&) {
    return std::nullopt;  // written by another release
  }
  return std::nullopt;
}

void FinishedWork::keep(const std::string& key, const Graded& result) const {
  if (result.row.verdict == Verdict::judge_error) return;
  engine_.cache().store(key, {{kGradedFile, Blob(wire::encode(result))}});
}

}  // namespace judge
