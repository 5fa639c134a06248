#include "engine/stress/case_maker.hpp"

#include <fmt/format.h>

#include <span>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "engine/grading/test_bytes.hpp"
#include "engine/grading/wording.hpp"

namespace judge {
namespace {

constexpr std::size_t kCasesInATurn = 2;
// Seed 1 gives the generators 1, 2, 3 and so on, as a shell loop would. No search gets as far as
// the next seed's.
constexpr std::uint64_t kSeedStride = 1'000'003;
constexpr const char* kDrawsFile = "draws";
constexpr const char* kReplayFile = "replay";

std::string text_of(const Draws& draws) {
  std::string text;
  for (const std::uint64_t draw : draws) text += std::to_string(draw) + '\n';
  return text;
}

Draws parse_draws(const std::string& text) {
  Draws draws;
  for (const std::string& line : split_lines(text)) {
    draws.push_back(std::strtoull(line.c_str(), nullptr, 10));
  }
  return draws;
}

}  // namespace

std::string Recipe::command() const {
  return fs::path(generator).filename().string() + " " + join(arguments, " ");
}

std::vector<GeneratorCall> search_calls_of(const Problem& problem) {
  std::vector<GeneratorCall> calls;
  calls.reserve(problem.generators.size());
  for (const PackageProgram& generator : problem.generators) {
    calls.push_back({generator.path, {}, display_path(generator.path)});
  }
  if (!is_file(problem.location.plan_file())) return calls;
  const Plan plan = load_plan(problem);
  return plan.stress.empty() ? plan.secret_calls : plan.stress;
}

CaseMaker::CaseMaker(Engine& engine, const ReadyProblem& problem, std::vector<GeneratorCall> calls)
    : engine_(engine),
      problem_(problem.problem()),
      calls_(std::move(calls)),
      programs_(engine, problem_, calls_) {
  for (const Fault& fault : problem_.faults) {
    if (fault.spoils_answers) throw UserError(fault.error);
  }
  for (const SuiteFault& fault : programs_.faults()) {
    if (fault.kind != SuiteFault::Kind::validator || has_validator()) throw UserError(fault.error);
  }
}

std::string CaseMaker::key() const {
  Hasher hasher;
  hasher.add(programs_.key()).add(kCasesInATurn);
  for (const GeneratorCall& call : calls_) {
    hasher.add(fs::path(call.generator).filename().native()).add(call.arguments);
  }
  for (const auto& [validator, arguments] : problem_.secret_group().input_validator_args) {
    hasher.add(validator).add(arguments);
  }
  return hasher.finish();
}

Recipe CaseMaker::recipe_of(std::uint32_t seed, std::size_t index) const {
  const GeneratorCall& call = calls_.at(index / kCasesInATurn % calls_.size());
  const auto own_seed = static_cast<std::uint32_t>((seed - 1ULL) * kSeedStride + index + 1);
  return {call.generator, call.arguments_for(own_seed & 0x7fffffffU, 1)};
}

Blob CaseMaker::generate(const Recipe& recipe, std::size_t lane) {
  const RunRequest request = programs_.generator_request(recipe.arguments);
  const RunResult result = programs_.run_generator(recipe.generator, request, lane);
  if (result.succeeded()) return result.output;
  throw UserError(
      programs_.source_name_of(recipe.generator),
      with_last_line(
          msg("failed as `{}`: {}", recipe.command(), describe_ending(result, request.limits)),
          result.errors),
      msg("a generator takes a seed as its last argument, prints one input and exits with 0"));
}

std::optional<CaseMaker::Drawn> CaseMaker::draw(const Recipe& recipe, const Draws* draws,
                                                std::size_t lane) {
  RunRequest request = programs_.generator_request(recipe.arguments);
  request.environment = {fmt::format("JUDGE_KIT_RECORD={}", kDrawsFile)};
  request.collect = {kDrawsFile};
  if (draws != nullptr) {
    request.environment.push_back(fmt::format("JUDGE_KIT_REPLAY={}", kReplayFile));
    request.files = {{kReplayFile, Blob(text_of(*draws))}};
    // A generator that draws until it is content may never be.
    request.limits.cpu_time = std::min<Duration>(request.limits.cpu_time, std::chrono::seconds(1));
  }
  const RunResult result = programs_.run_for_draws(recipe.generator, request, lane);
  const auto record = result.files.find(kDrawsFile);
  if (!result.succeeded() || record == result.files.end()) return std::nullopt;
  return Drawn{result.output, parse_draws(record->second.text())};
}

TestCase CaseMaker::test_of(std::string name, Blob input, Blob answer) const {
  TestCase test = problem_.new_test("secret/");
  test.name = std::move(name);
  test.input = std::move(input);
  test.answer = std::move(answer);
  Spool spool;
  settle_bytes(test, spool);
  return test;
}

bool CaseMaker::is_valid(const TestCase& test, std::size_t lane) {
  try {
    const std::optional<Validation> validation = programs_.validate(test, lane, Reuse::never);
    return validation && !validation->rejection;
  } catch (const UserError&) {
    return false;
  }
}

BackwardValidator& CaseMaker::backward_validator() {
  return backward_ ? *backward_ : backward_.emplace(engine_, problem_);
}

TestCase CaseMaker::answered(const std::string& name, const Blob& input, std::size_t lane) {
  TestCase test = test_of(name, input, {});
  const Message make_it_faster = msg("make it faster, or the inputs smaller");
  if (has_validator()) {
    const std::optional<Validation> validation = programs_.validate(test, lane, Reuse::never);
    if (!validation)
      throw UserError("", msg("the validator keeps passing its limits, last on {}", name),
                      make_it_faster);
    if (validation->rejection) {
      throw UserError("", msg("{} is invalid: {}", name, validation->rejection->describe()),
                      msg("correct the generator, its arguments or the validator"));
    }
  }
  const std::optional<Blob> answer = programs_.solve(test, lane, Reuse::never);
  if (!answer)
    throw UserError("", msg("the reference keeps passing its limits, last on {}", name),
                    make_it_faster);
  return test_of(name, test.input, *answer);
}

}  // namespace judge
