#include "engine/derive/references.hpp"

#include <algorithm>

#include "engine/grading/grader.hpp"
#include "engine/grading/wording.hpp"
#include "engine/problem/programs.hpp"
#include "result/result.hpp"

namespace judge {

References::References(Engine& engine, const Problem& problem)
    : engine_(engine), problem_(problem) {
  for (const Solution& solution : problem.solutions) {
    const bool is_main = &solution == problem.main_reference();
    if (!is_main && solution.category != "accepted") continue;
    Reference& reference =
        *references_.emplace(is_main ? references_.begin() : references_.end(), solution);
    try {
      Source source = read_solution(solution, problem, engine.languages());
      if (solution.is_users_own) engine.library().add_to(source, solution.path);
      reference.build.emplace(std::move(source), problem);
    } catch (const UserError& error) {
      reference.failure = std::current_exception();
      reference.obstacle = error.cause();
    }
  }
}

bool References::is_usable(Reference& reference) {
  std::call_once(reference.is_compiled, [&] {
    if (!reference.build) return;
    try {
      const Build build = reference.build->build(engine_);
      if (build.program) {
        reference.runners.emplace(engine_.sandbox(), *build.program, engine_.jobs());
        return;
      }
      reference.failure =
          std::make_exception_ptr(compile_error(reference.build->source().name, build));
      reference.obstacle = compile_error_reason({.log = build.log});
    } catch (const MissingTool& error) {
      reference.failure = std::current_exception();
      reference.obstacle = error.summary();
    }
  });
  return reference.runners.has_value();
}

TestRunner& References::checker() {
  const std::lock_guard lock(checker_mutex_);
  return checker_ ? *checker_ : checker_.emplace(engine_, problem_.checking, engine_.jobs());
}

SanitizedProgram* References::sanitized() {
  std::call_once(has_sanitized_, [&] {
    for (const Reference& reference : references_) {
      if (!reference.build || reference.build->source().language->sanitize.empty()) continue;
      const Source source = with_quick_sanitizers(reference.build->source());
      const Build build = engine_.compiler().build(source);
      if (!build.program) continue;
      sanitized_limits_ = limits_of(problem_, *source.language);
      sanitized_.emplace(engine_.sandbox(), *build.program, source, engine_.jobs());
      return;
    }
  });
  return sanitized_ ? &*sanitized_ : nullptr;
}

std::vector<std::function<void()>> References::preparations(bool with_sanitizers) {
  std::vector<std::function<void()>> steps;
  if (with_sanitizers) steps.emplace_back([this] { sanitized(); });
  for (Reference& reference : references_) steps.emplace_back([&, this] { is_usable(reference); });
  steps.emplace_back([this] { checker(); });
  return steps;
}

void References::require_one() {
  if (std::ranges::none_of(references_, [&](Reference& one) { return is_usable(one); })) {
    std::rethrow_exception(references_.front().failure);
  }
}

std::map<std::string, Message> References::unusable() {
  std::map<std::string, Message> obstacles;
  for (Reference& reference : references_) {
    if (!is_usable(reference)) obstacles.emplace(reference.solution.name, reference.obstacle);
  }
  return obstacles;
}

std::optional<References::Objection> References::hold(Reference& reference, TestCase& test,
                                                      bool has_answer, double share,
                                                      std::size_t lane) {
  using Kind = Objection::Kind;
  Limits limits = limits_of(problem_, *reference.runners->program().language);
  limits.cpu_time = scaled(limits.cpu_time, share);
  limits.output_bytes = std::max(limits.output_bytes, 64 * kMiB);
  const RunResult run = reference.runners->at(lane).run(
      {.arguments = test.arguments, .limits = limits, .input = test.input, .files = test.files});
  cpu_time_ += run.cpu_time.count();
  const auto object = [&](Kind kind, const Message& cause) {
    return Objection{
        kind,
        {display_path(reference.solution.path), msg("failed on {}: {}", test.name, cause),
         msg("the problem is broken: correct or remove that reference or that test")},
        run.ending == Ending::wall_limit};
  };
  if (!run.succeeded()) {
    const bool has_crashed = run.ending == Ending::exited || run.ending == Ending::signalled;
    return object(has_crashed ? Kind::fault : Kind::limit, describe_ending(run, limits));
  }
  if (!has_answer) test.answer = run.output;
  try {
    const CheckerResult checked = checker().check(test, run.output, lane).checked;
    if (!checked.accepted) return object(Kind::fault, checked.reason);
  } catch (const ToolFailure& failure) {
    return object(Kind::fault, failure.summary());
  }
  return std::nullopt;
}

std::optional<References::Objection> References::settle(TestCase& test, bool has_answer,
                                                        double share, std::size_t lane) {
  for (Reference& reference : references_) {
    if (!is_usable(reference)) continue;
    if (auto objection = hold(reference, test, std::exchange(has_answer, true), share, lane)) {
      return objection;
    }
  }
  return std::nullopt;
}

std::optional<References::Objection> References::answer_derived(TestCase& test, std::size_t lane) {
  require_one();
  const auto first = std::ranges::find_if(references_, [&](auto& one) { return is_usable(one); });
  return hold(*first, test, false, 0.5, lane);
}

std::optional<References::Objection> References::confirm_derived(TestCase& test, bool has_answer,
                                                                 std::size_t lane) {
  if (auto objection = settle(test, has_answer, 0.5, lane)) return objection;
  SanitizedProgram* program = sanitized();
  if (program == nullptr) return std::nullopt;
  const Limits limits = with_room_for(test.answer, sanitized_limits_);
  const SanitizedRun run =
      program->repeat({{.cpu_time = limits.cpu_time}, limits, test.input}, lane);
  if (run.finished && !run.fault) return std::nullopt;
  return Objection{Objection::Kind::fault,
                   {test.name, msg("the reference does not run clean under the sanitizers")}};
}

}  // namespace judge
