#include "engine/stress/case_maker.hpp"

#include <fmt/format.h>

#include <span>

#include "base/hash.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/grading/wording.hpp"
#include "engine/suite/program_sources.hpp"

namespace judge {
namespace {

constexpr std::size_t kCasesInATurn = 2;
// Seed 1 gives the generators 1, 2, 3 and so on, as a shell loop would. No search gets as far as
// the next seed's.
constexpr std::uint64_t kSeedStride = 1'000'003;
// With more, a sandbox for every generator on every lane could use up the descriptors.
constexpr std::size_t kMaxOpenSandboxes = 64;
constexpr std::uint64_t kMaxInputBytes = 256 * kMiB;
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

// A call with {index} stands for as many calls as it has tests.
void add_calls(const Yaml& entry, std::vector<GeneratorCall>& calls) {
  const std::vector<std::string> words = entry["run"].words();
  const bool varies = entry["count"] && contains(join(words, " "), "{index}");
  const std::int64_t count = varies ? entry["count"].integer(1, INT32_MAX) : 1;
  for (std::int64_t index = 1; index <= count; ++index) {
    GeneratorCall& call = calls.emplace_back(GeneratorCall{words.front(), {}, entry.where()});
    for (const std::string& word : std::span(words).subspan(1)) {
      call.arguments.push_back(replace_all(word, "{index}", std::to_string(index)));
    }
  }
}

}  // namespace

std::string Recipe::command() const {
  return fs::path(generator).filename().string() + " " + join(arguments, " ");
}

std::vector<GeneratorCall> search_calls_of(const ProblemLocation& problem) {
  if (!is_file(problem.plan_file())) return {};
  const Yaml yaml = Yaml::load(problem.plan_file());
  std::vector<GeneratorCall> calls = read_plan(yaml).stress;
  if (!calls.empty()) return calls;
  for (const Yaml& entry : yaml["secret"].items()) {
    if (entry["run"]) add_calls(entry, calls);
  }
  return calls;
}

CaseMaker::CaseMaker(Engine& engine, const Problem& problem, std::vector<GeneratorCall> calls)
    : engine_(engine), problem_(problem), calls_(std::move(calls)) {
  for (const Fault& fault : problem.faults) {
    if (fault.spoils_answers) throw UserError(fault.error);
  }
  const Languages& languages = engine.languages();
  std::vector<CachedProgram*> programs;
  for (const GeneratorCall& call : calls_) {
    if (generators_.contains(call.generator)) continue;
    const fs::path path = find_generator(problem.location, call.generator, call.where, languages);
    Source source = read_program_with_kit(path, problem.location, languages);
    programs.push_back(
        &generators_.try_emplace(call.generator, engine, std::move(source), std::vector{0})
             .first->second);
  }
  parallel_for(programs.size() + 1, engine.jobs(), [&](std::size_t item, std::size_t) {
    if (item < programs.size()) return programs[item]->prepare();
    programs_.emplace(engine, problem, std::vector<PlannedTest>());
  });
  for (const SuiteFault& fault : programs_->faults()) {
    if (fault.kind != SuiteFault::Kind::validator || has_validator()) throw UserError(fault.error);
  }
}

std::string CaseMaker::key() const {
  Hasher hasher;
  hasher.add(programs_->key()).add(kCasesInATurn);
  for (const GeneratorCall& call : calls_) {
    hasher.add(generators_.at(call.generator).key()).add(call.arguments);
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

RunRequest CaseMaker::request_for(const Recipe& recipe) const {
  return {.arguments = recipe.arguments,
          .limits = {.cpu_time = problem_.limits.validation_time,
                     .memory_bytes = problem_.limits.validation_memory_mib * kMiB,
                     .output_bytes = kMaxInputBytes}};
}

RunResult CaseMaker::run(const Recipe& recipe, const RunRequest& request, std::size_t lane) {
  if (generators_.size() * engine_.jobs() > kMaxOpenSandboxes) {
    for (auto& [name, generator] : generators_) {
      if (name != recipe.generator) generator.release(lane);
    }
  }
  CachedRun result = generators_.at(recipe.generator).run(request, lane, Reuse::never);
  return std::move(static_cast<RunResult&>(result));
}

Blob CaseMaker::generate(const Recipe& recipe, std::size_t lane) {
  const RunRequest request = request_for(recipe);
  const RunResult result = run(recipe, request, lane);
  if (result.succeeded()) return result.output;
  const std::vector<std::string> errors = split_lines(trim(result.errors.text()));
  throw UserError(
      generators_.at(recipe.generator).name(),
      msg("failed as `{}`: {}{}", recipe.command(), describe_ending(result, request.limits),
          errors.empty() ? "" : ": " + printable_line(trim(errors.back()))),
      msg("a generator takes a seed as its last argument, prints one input and exits with 0"));
}

std::optional<CaseMaker::Drawn> CaseMaker::draw(const Recipe& recipe, const Draws* draws,
                                                std::size_t lane) {
  RunRequest request = request_for(recipe);
  request.environment = {fmt::format("JUDGE_KIT_RECORD={}", kDrawsFile)};
  request.collect = {kDrawsFile};
  if (draws != nullptr) {
    request.environment.push_back(fmt::format("JUDGE_KIT_REPLAY={}", kReplayFile));
    request.files = {{kReplayFile, Blob(text_of(*draws))}};
    // A generator that draws until it is content may never be.
    request.limits.cpu_time = std::min<Duration>(request.limits.cpu_time, std::chrono::seconds(1));
  }
  const RunResult result = run(recipe, request, lane);
  const auto record = result.files.find(kDrawsFile);
  if (!result.succeeded() || record == result.files.end()) return std::nullopt;
  return Drawn{result.output, parse_draws(record->second.text())};
}

TestCase CaseMaker::test_of(std::string name, Blob input, Blob answer) const {
  return {.name = std::move(name),
          .input = std::move(input),
          .answer = std::move(answer),
          .output_validator_args = problem_.secret_group().output_validator_args,
          .input_validator_args = problem_.secret_group().input_validator_args,
          .checking = problem_.checking,
          .arguments = problem_.secret_group().arguments};
}

TestCase CaseMaker::answered(const std::string& name, const Blob& input, std::size_t lane) {
  TestCase test = test_of(name, input, {});
  const auto given_up = [&](std::string_view who) {
    return UserError("", msg("{} keeps passing its limits, last on {}", who, name),
                     msg("make it faster, or the inputs smaller"));
  };
  if (has_validator()) {
    const std::optional<Validation> validation = programs_->validate(test, lane, Reuse::never);
    if (!validation) throw given_up("the validator");
    if (validation->rejection) {
      throw UserError("", msg("{} is invalid: {}", name, *validation->rejection),
                      msg("correct the generator, its arguments or the validator"));
    }
  }
  const std::optional<Blob> answer = programs_->solve(test, lane, Reuse::never);
  if (!answer) throw given_up("the reference");
  test.answer = *answer;
  return test;
}

}  // namespace judge
