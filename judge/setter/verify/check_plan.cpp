#include <sys/stat.h>

#include <algorithm>
#include <map>
#include <thread>

#include "base/hash.hpp"
#include "base/parallel.hpp"
#include "engine/problem/formats/library_checker.hpp"
#include "engine/suite/manifest.hpp"
#include "engine/suite/program_sources.hpp"
#include "setter/generate/comparison.hpp"
#include "setter/generate/install.hpp"
#include "setter/verify/checks.hpp"

namespace judge {
namespace {

using Kind = Difference::Kind;

Check check_for(SuiteFault::Kind kind) {
  switch (kind) {
    case SuiteFault::Kind::invalid_test:
      return Check::inputs;
    case SuiteFault::Kind::accepted_invalid_input:
      return Check::invalid_input;
    case SuiteFault::Kind::wrong_answer:
      return Check::answers;
    default:
      return Check::programs;
  }
}

void report(const Problem& problem, const Difference& difference, Findings& findings) {
  const fs::path path = problem.location.tests / difference.file;
  const std::string file = display_path(path);
  const Message regenerate = msg("run judge generate {}", problem.id);
  switch (difference.kind) {
    case Kind::missing:
      findings.error(Check::plan, {file, msg("is in the plan, but missing"), regenerate});
      break;
    case Kind::changed:
      findings.error(Check::plan, {file, msg("is not what the plan makes"), regenerate});
      break;
    case Kind::obsolete:
      findings.error(Check::plan, {file, msg("is no longer in the plan"), regenerate});
      break;
    case Kind::in_the_way:
      findings.error(Check::plan,
                     {file, msg("is not what the plan makes, and generate did not make it"),
                      msg("move or remove it, then run judge generate {}", problem.id)});
      break;
    case Kind::foreign_test:
      findings.error(Check::plan, {file, msg("is not in the plan"),
                                   msg("add it there as an input, or remove it")});
      break;
    case Kind::foreign_file:
      break;
  }
}

// A file that was written before this run began, and that the run made again, is a second result.
bool was_made_before(const Problem& problem, const BuiltTest& test, std::time_t start) {
  const fs::path file = problem.location.tests / (test.name + ".in");
  struct stat status {};
  return test.just_generated && ::stat(file.c_str(), &status) == 0 && S_ISREG(status.st_mode) &&
         status.st_mtime < start && Blob::of_file(file) == test.input;
}

}  // namespace

void report_suite_faults(const std::vector<SuiteFault>& faults, Findings& findings) {
  for (const SuiteFault& fault : faults) findings.error(check_for(fault.kind), fault.error);
}

void check_plan(Problem& problem, const Plan& plan, const Suite& suite, Findings& findings) {
  const bool absent = are_tests_absent(problem, plan);
  const bool whole = suite.tests.size() == plan.tests.size();
  std::set<std::string> planned;
  for (const PlannedTest& test : plan.tests) planned.insert(test.name);

  for (const Difference& difference : check_suite(files_of(suite), problem.location.tests)) {
    if (absent && difference.kind == Kind::missing) continue;
    // A test that could not be built has a finding of its own, and is still in the plan.
    const bool left_over =
        difference.kind == Kind::obsolete || difference.kind == Kind::foreign_test;
    if (left_over && planned.contains(fs::path(difference.file).replace_extension())) continue;
    if ((absent || !whole) && difference.file == kManifestName) continue;
    report(problem, difference, findings);
  }
  if (absent) add_suite(problem, plan, suite);
}

void check_hashes(const Problem& problem, Findings& findings) {
  if (problem.format != Format::library_checker) return;
  for (const UserError& error : library_checker::departures_from_hashes(problem))
    findings.error(Check::plan, error);
}

void check_seeds(ProblemPrograms& programs, const Plan& plan, const Suite& suite,
                 Findings& findings) {
  constexpr std::uint32_t kMoreSeeds = 10;
  if (suite.tests.size() != plan.tests.size()) return;
  for (const auto& [first, call] : plan.seeded_calls) {
    const Blob& input = suite.tests[first].input;
    bool varies = suite.tests[first + 1].input != input;
    PlannedTest other = plan.tests[first];
    for (std::uint32_t seed = 1; seed <= kMoreSeeds && !varies; ++seed) {
      other.arguments = call.arguments_for(seed, 1);
      const std::optional<CachedRun> run = programs.generate(other, 0);
      varies = !run || run->output != input;
    }
    if (varies) continue;
    findings.error(
        Check::determinism,
        {call.where, msg("{} gives the same input for every seed, but has a count", call.generator),
         msg("seed its random numbers from its last argument, or remove the count")});
  }
}

void check_stress_calls(Engine& engine, ProblemPrograms& programs, const Problem& problem,
                        const Plan& plan, Findings& findings) {
  for (const GeneratorCall& call : plan.stress) {
    try {
      if (std::ranges::count(plan.tests, call.generator, &PlannedTest::generator) == 0) {
        find_generator(problem.location, call.generator, call.where, engine.languages());
        continue;
      }
      const PlannedTest planned{
          .name = "stress", .generator = call.generator, .arguments = call.arguments_for(1, 1)};
      const std::optional<CachedRun> run = programs.generate(planned, 0);
      if (!run) continue;
      TestCase test = problem.new_test("secret/");
      test.input = run->output;
      const std::optional<Validation> validation = programs.validate(test, 0);
      if (!validation || !validation->rejection) continue;
      throw UserError(
          call.where, msg("{} is invalid: {}", planned.origin(), validation->rejection->describe()),
          msg("correct the call ({}), the generator or the validator", planned.origin()));
    } catch (const UserError& error) {
      findings.warning(Check::programs, {call.where, error.cause(), error.fix()});
    }
  }
}

void check_determinism(Engine& engine, ProblemPrograms& programs, const Problem& problem,
                       const Plan& plan, const Suite& suite, BuildTimes times, Findings& findings) {
  std::map<std::string, const PlannedTest*> planned;
  for (const PlannedTest& test : plan.tests) planned[test.name] = &test;

  std::vector<std::optional<UserError>> faults(suite.tests.size());
  parallel_for(suite.tests.size(), engine.jobs(), [&](std::size_t item, std::size_t lane) {
    const BuiltTest& test = suite.tests[item];
    if (test.generator_run.empty()) return;
    const PlannedTest& call = *planned.at(test.name);
    const std::string key =
        Hasher().add("repeats 1").add(test.generator_run).add(hash_of(test.input)).finish();
    try {
      std::optional<FileSet> outcome = engine.cache().load(key);
      if (!outcome) {
        bool same = was_made_before(problem, test, times.start);
        if (!same) {
          // A generator that seeds from the clock repeats itself within one second.
          while (std::time(nullptr) == times.end) {
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
          }
          const std::optional<CachedRun> again = programs.generate(call, lane, Reuse::never);
          if (!again) return;
          same = again->output == test.input;
        }
        outcome = FileSet{{same ? "same" : "different", Blob()}};
        engine.cache().store(key, *outcome);
      }
      if (outcome->contains("same")) return;
      faults[item].emplace(
          display_path(
              find_generator(problem.location, call.generator, call.where, engine.languages())),
          msg("is not deterministic: two runs for {} ({}) differ", test.name, test.origin),
          msg("draw from the seed alone, never from the clock, addresses or unset memory"));
    } catch (const UserError& error) {
      faults[item] = error;
    }
  });
  for (const std::optional<UserError>& fault : faults) {
    if (fault) findings.error(Check::determinism, *fault);
  }
}

}  // namespace judge
