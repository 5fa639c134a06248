#include "engine/suite/problem_programs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/hash.hpp"
#include "base/installation.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/grading/grader.hpp"
#include "engine/grading/solution_build.hpp"
#include "engine/grading/wording.hpp"
#include "engine/problem/runnable_scripts.hpp"
#include "engine/suite/plan_settings.hpp"
#include "engine/suite/program_sources.hpp"

namespace judge {
namespace {

using Role = SuiteFault::Kind;

constexpr int kValid = 42;
constexpr int kInvalid = 43;
constexpr int kInvalidToTestlib = 3;
constexpr int kMaxOverruns = 3;
// With more, a sandbox for every generator on every lane could use up the descriptors.
constexpr std::size_t kMaxOpenSandboxes = 64;
constexpr std::uint64_t kMaxGeneratedBytes = 256 * kMiB;
constexpr const char* kBoundsFile = "bounds.tsv";

Limits tool_limits(const Problem& problem) {
  return {.cpu_time = problem.limits.validation_time,
          .memory_bytes = problem.limits.validation_memory_mib * kMiB};
}

// Generous, so that a suite can be built on a slow machine. Holding the reference to the problem's
// limits is verify's job.
Limits reference_limits(const Problem& problem, const Language& language) {
  Limits limits = limits_of(problem, language);
  limits.cpu_time = std::max<Duration>(limits.cpu_time * 5, std::chrono::seconds(10));
  limits.memory_bytes = std::max(limits.memory_bytes, problem.limits.validation_memory_mib * kMiB);
  limits.output_bytes = std::max(limits.output_bytes, kMaxGeneratedBytes);
  return limits;
}

bool ended_by_itself(const Usage& usage) {
  return usage.ending == Ending::exited || usage.ending == Ending::signalled;
}

// Without a plan no stored answer depends on the choice, so any accepted solution will do.
const Solution* runnable_reference(Engine& engine, const Problem& problem) {
  const Solution* first = problem.main_reference();
  if (first == nullptr || first->is_model || is_file(problem.location.plan_file())) return first;
  for (const Solution& solution : problem.solutions) {
    if (solution.category != "accepted") continue;
    try {
      engine.compiler().key_of(read_solution(solution, problem, engine.languages()));
      return &solution;
    } catch (const Error&) {
      continue;
    }
  }
  return first;
}

PackageProgram generator_for(const GeneratorCall& call, const Problem& problem,
                             const Languages& languages) {
  for (const PackageProgram& generator : problem.generators) {
    if (generator.path == call.generator) return generator;
  }
  for (const UnfinishedTest& test : problem.unfinished_tests) {
    if (test.generator && test.generator->path == call.generator) return *test.generator;
  }
  return {find_generator(problem.location, call.generator, call.where, languages)};
}

Source with_recorded_draws(Source source) {
  Language language = *source.language;
  language.run.insert(language.run.end() - 1,
                      {"-c", read_file(shared_data_folder() / "record_draws.py")});
  source.language = std::make_shared<const Language>(std::move(language));
  return source;
}

Message fix_for(Role role, const Solution* reference) {
  if (role == Role::generator) return msg("correct the generator, or its arguments in the plan");
  if (role == Role::validator)
    return msg("a validator exits with 42 for a valid input, else with 43");
  return reference->is_users_own
             ? msg("correct it, or make the generator's inputs smaller")
             : msg("correct the solution, or mark another as model_solution in submissions.yaml");
}

}  // namespace

Message Rejection::describe() const {
  return words.empty() ? msg("{} rejects it", validator)
                       : msg("{} rejects it: {}", validator, words);
}

std::optional<std::size_t> Rejection::line() const {
  const auto number =
      words.starts_with("line ") ? parse_integer(between(words, "line ", ":")) : std::nullopt;
  if (!number || *number <= 0) return std::nullopt;
  return *number;
}

void Rejection::set_line(std::size_t number) {
  words.replace(0, words.find(':'), fmt::format("line {}", number));
}

ProblemPrograms::ProblemPrograms(Engine& engine, const Problem& problem,
                                 const std::vector<GeneratorCall>& calls, Unavailable unavailable)
    : engine_(engine), problem_(problem), unavailable_(unavailable) {
  const Languages& languages = engine.languages();
  for (const GeneratorCall& call : calls) {
    if (!generators_.emplace(call.generator, nullptr).second) continue;
    try {
      generators_[call.generator] = &add(Role::generator, generator_for(call, problem, languages));
    } catch (const UserError& error) {
      faults_.push_back({Role::generator, error});
    }
  }
  for (const PackageProgram& validator : problem.input_validators) {
    validators_.push_back(&add(Role::validator, validator));
  }
  if (validators_.empty()) {
    faults_.push_back(
        {Role::validator,
         {display_path(problem.location.description / "input_validators"),
          msg("holds no validator"), msg("add a program that exits with 42 for a valid input")}});
  }
  if (const Solution* solution = runnable_reference(engine, problem)) {
    main_reference_ = solution;
    reference_ = &add(Role::reference, {solution->path});
  } else {
    faults_.push_back(
        {Role::reference,
         {display_path(problem.has_official_tests() ? problem.location.solutions / "accepted"
                                                    : problem.location.description),
          msg("holds no solution to make the answers with"),
          problem.format == Format::plain || problem.format == Format::collection
              ? msg("keep one with judge add ID --reference FILE, or use judge stress with "
                    "--against and --gen")
              : msg("add one")}});
  }

  std::vector<Tool*> queue;
  for (Tool& tool : tools_) queue.push_back(&tool);
  parallel_for(queue.size(), engine.jobs(),
               [&](std::size_t i, std::size_t) { prepare(*queue[i]); });
  for (const Tool& tool : tools_) {
    if (tool.fault) (tool.skipped ? skipped_ : faults_).push_back({tool.role, *tool.fault});
  }
}

ProblemPrograms::Tool& ProblemPrograms::add(Role role, const PackageProgram& source) {
  Tool& tool = tools_.emplace_back();
  tool.role = role;
  tool.source = source;
  return tool;
}

void ProblemPrograms::prepare(Tool& tool) {
  try {
    const Languages& languages = engine_.languages();
    if (tool.role == Role::reference) {
      Source source = read_solution(*main_reference_, problem_, languages);
      if (main_reference_->is_users_own) engine_.library().add_to(source, main_reference_->path);
      const SolutionBuild solution(std::move(source), problem_);
      tool.program.emplace(engine_, solution.source(), std::vector{0}, solution.compile_limits())
          .prepare();
      return;
    }
    Source source = read_package_program(tool.source, *problem_.checking, languages);
    const fs::path& generators = problem_.location.generators;
    if (tool.role == Role::generator &&
        (generators.empty() || !is_within(tool.source.path, generators))) {
      engine_.library().add_to(source, tool.source.path);
    }
    std::vector normal_exits = {0};
    if (tool.role == Role::generator && source.language->syntax == Syntax::python) {
      tool.recorder.emplace(engine_, with_recorded_draws(source), normal_exits);
    }
    if (tool.role == Role::validator) {
      tool.follows_testlib = follows_testlib(tool.source, source);
      normal_exits =
          tool.follows_testlib ? std::vector{0, kInvalidToTestlib} : std::vector{kValid, kInvalid};
    }
    tool.program.emplace(engine_, std::move(source), normal_exits).prepare();
    return;
  } catch (const Unsupported& error) {
    tool.fault = error;
    tool.skipped = unavailable_ == Unavailable::skip;
  } catch (const MissingTool& error) {
    if (unavailable_ == Unavailable::fail) throw;
    tool.fault.emplace(display_path(tool.source.path), error.cause(), error.fix());
    tool.skipped = true;
  } catch (const UserError& error) {
    tool.fault = error;
  }
  tool.program.reset();
}

std::string ProblemPrograms::key() const {
  Hasher hasher;
  for (const Tool& tool : tools_) hasher.add(tool.program ? tool.program->key() : "");
  const Checking& checking = *problem_.checking;
  hasher.add(checking.is_dialogue() ? "dialogue" : "").add(checking.input_file);
  hasher.add(checking.output_file).add(problem_.secret_group().arguments);
  return hasher.finish();
}

bool ProblemPrograms::Tool::is_usable() const {
  return program && overruns < kMaxOverruns;
}

std::optional<CachedRun> ProblemPrograms::run(Tool* tool, const RunRequest& request,
                                              std::size_t lane, const std::string& test,
                                              Reuse reuse) {
  if (tool == nullptr || !tool->is_usable()) return std::nullopt;
  CachedRun result = tool->program->run(request, lane, reuse);
  if (!tool->program->ended_normally(result)) fail(*tool, result, request.limits, test);
  return result;
}

void ProblemPrograms::fail(Tool& tool, const RunResult& result, const Limits& limits,
                           const std::string& test) {
  if (!ended_by_itself(result)) ++tool.overruns;
  const Message ending = with_last_line(describe_tool_ending(result, limits), result.errors);
  throw UserError(tool.program->name(),
                  tool.role == Role::generator ? msg("failed to make {}: {}", test, ending)
                                               : msg("failed on {}: {}", test, ending),
                  is_ctd_script(tool.program->language()) ? msg("correct the script")
                                                          : fix_for(tool.role, main_reference_));
}

void ProblemPrograms::make_room_for(const Tool* generator, std::size_t lane) {
  if (generators_.size() * engine_.jobs() <= kMaxOpenSandboxes) return;
  for (const auto& [name, tool] : generators_) {
    if (tool != generator && tool != nullptr && tool->program) tool->program->release(lane);
  }
}

RunRequest ProblemPrograms::generator_request(std::vector<std::string> arguments) const {
  RunRequest request{.arguments = std::move(arguments), .limits = tool_limits(problem_)};
  request.limits.output_bytes = kMaxGeneratedBytes;
  return request;
}

RunResult ProblemPrograms::run_generator(const std::string& name, const RunRequest& request,
                                         std::size_t lane) {
  Tool* tool = generators_.at(name);
  make_room_for(tool, lane);
  CachedRun result = tool->program->run(request, lane, Reuse::never);
  return std::move(static_cast<RunResult&>(result));
}

RunResult ProblemPrograms::run_for_draws(const std::string& name, const RunRequest& request,
                                         std::size_t lane) {
  std::optional<CachedProgram>& recorder = generators_.at(name)->recorder;
  if (!recorder) return run_generator(name, request, lane);
  CachedRun result = recorder->run(request, lane, Reuse::never);
  return std::move(static_cast<RunResult&>(result));
}

const std::string& ProblemPrograms::source_name_of(const std::string& generator) const {
  return generators_.at(generator)->program->name();
}

std::optional<CachedRun> ProblemPrograms::generate(const PlannedTest& test, std::size_t lane,
                                                   Reuse reuse) {
  if (test.generator.empty()) return CachedRun{{.output = Blob(test.input)}};
  Tool* tool = generators_.at(test.generator);
  make_room_for(tool, lane);
  return run(tool, generator_request(test.arguments), lane,
             fmt::format("{} ({})", test.name, test.origin()), reuse);
}

std::optional<Validation> ProblemPrograms::validate(const TestCase& test, std::size_t lane,
                                                    Reuse reuse) {
  Validation validation;
  bool all_ran = !validators_.empty();
  for (Tool* tool : validators_) {
    RunRequest request{.environment = {fmt::format("JUDGE_KIT_BOUNDS={}", kBoundsFile)},
                       .limits = tool_limits(problem_),
                       .input = test.input,
                       .files = test.files,
                       .collect = {kBoundsFile}};
    for (const auto& [validator, arguments] : test.input_validator_args) {
      if (validator.empty() || validator == tool->source.path.stem()) request.arguments = arguments;
    }
    // Another package's folders need not have the names that its validator knows.
    if (const fs::path folder = fs::path(test.name).parent_path();
        tool->follows_testlib && folder.parent_path() == "secret" &&
        !is_one_of("--group", request.arguments) && is_file(problem_.location.plan_file())) {
      request.arguments.insert(request.arguments.end(),
                               {"--group", group_title_of(folder.native())});
    }
    request.arguments.insert(request.arguments.end(), test.arguments.begin(), test.arguments.end());
    if (!tool->is_usable()) {
      (tool->skipped ? validation.by_all : all_ran) = false;
      continue;
    }
    RunResult result = tool->program->run(request, lane, reuse);
    // Many validators reject by a failed assertion, which the format allows.
    const bool rejects_by_crashing =
        ended_by_itself(result) && !result.succeeded() && !is_ctd_script(tool->program->language());
    if (!tool->program->ended_normally(result) && !rejects_by_crashing) {
      fail(*tool, result, request.limits, test.name);
    }
    const std::string name = tool->source.path.filename();
    if (result.signal != 0 || result.exit_code != (tool->follows_testlib ? 0 : kValid)) {
      const Blob& message = result.errors.size() > 0 ? result.errors : result.output;
      const std::vector<std::string> lines = split_lines(trim(message.tail(4 * kKiB)));
      return Validation{
          .rejection = Rejection{name, lines.empty() ? "" : printable_line(trim(lines.back()))}};
    }
    for (Bound& bound : parse_bounds(result.files[kBoundsFile].text(), name)) {
      validation.bounds.push_back(std::move(bound));
    }
  }
  return all_ran ? std::optional(validation) : std::nullopt;
}

// Polygon's checker compares what the interactor writes with what it wrote for the main solution.
Blob ProblemPrograms::record_of_interactor(CachedProgram& reference, const TestCase& test,
                                           const Limits& limits, std::size_t lane, Reuse reuse) {
  const auto unchecked = std::make_shared<Checking>(*problem_.checking);
  unchecked->checkers.clear();
  const std::string key = Hasher()
                              .add("record 1")
                              .add(reference.key())
                              .add(TestRunner::key_of(engine_, *unchecked))
                              .add(hash_of(test.input))
                              .finish();
  const Cache cache = reuse == Reuse::allowed ? engine_.cache() : Cache::disabled();
  if (std::optional<FileSet> entry = cache.load(key)) return (*entry)["record"];
  std::unique_lock lock(interactor_mutex_);
  TestRunner& interactor =
      interactor_ ? *interactor_ : interactor_.emplace(engine_, unchecked, engine_.jobs());
  lock.unlock();
  try {
    const TestRun ran = interactor.run_test(reference.runner(lane), test, limits, lane, {});
    if (!ran.run.succeeded() || !ran.checked.accepted) {
      throw UserError(
          reference.name(),
          msg("failed on {}: {}", test.name,
              ran.run.succeeded() ? ran.checked.reason : describe_ending(ran.run, limits)),
          msg("correct the solution, or the interactor"));
    }
    cache.store(key, {{"record", ran.record}});
    return ran.record;
  } catch (const ToolFailure& error) {
    throw UserError(error.where(), error.cause(), error.fix());
  }
}

std::optional<Blob> ProblemPrograms::solve(const TestCase& test, std::size_t lane, Reuse reuse) {
  if (reference_ == nullptr || !reference_->program) return std::nullopt;
  const Limits limits = reference_limits(problem_, reference_->program->language());
  const Checking& checking = *problem_.checking;
  if (checking.interactor && !checking.checkers.empty())
    return record_of_interactor(*reference_->program, test, limits, lane, reuse);
  if (checking.is_dialogue()) return Blob();  // there is no answer but the checker's verdict
  RunRequest request{.arguments = test.arguments, .limits = limits, .files = test.files};
  (checking.input_file.empty() ? request.input : request.files[checking.input_file]) = test.input;
  if (!checking.output_file.empty()) {
    request.collect = {checking.output_file};
    request.limits.scratch_bytes += limits.output_bytes;
  }
  std::optional<CachedRun> result = run(reference_, request, lane, test.name, reuse);
  if (!result) return std::nullopt;
  return checking.output_file.empty() ? result->output : result->files[checking.output_file];
}

}  // namespace judge
