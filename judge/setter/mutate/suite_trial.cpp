#include "setter/mutate/suite_trial.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <numeric>
#include <set>

#include "base/hash.hpp"
#include "base/parallel.hpp"
#include "base/wire.hpp"
#include "engine/grading/solution_build.hpp"
#include "engine/judging/result_store.hpp"
#include "result/verdict.hpp"

namespace judge {
namespace {

constexpr const char* kFatesFile = "fates";
constexpr std::size_t kFatesBetweenSaves = 16;

std::string hash_of(const Program& program) {
  return Hasher().add(program.files).finish();
}

std::string key_of(const Mutation& mutation) {
  return Hasher().add(mutation.offset).add(mutation.size).add(mutation.replacement).finish();
}

}  // namespace

// For the mutants of one original.
class MutantTester {
 public:
  struct Fate {
    std::string mutation;
    std::string binary;    // a hash; empty when it does not compile
    std::string killer;    // a test's key
    std::string survived;  // else a suite's key

    std::string counted_on;  // a hash of the tests among which `killers` were counted
    std::vector<std::size_t> killers;

    // Not what load may have caused. The compiler's cache keeps the compile errors that it can
    // trust.
    bool may_be_saved = true;

    void fields(auto& visit) { visit(mutation, binary, killer, survived, counted_on, killers); }
  };

  MutantTester(Engine& engine, const Problem& problem, const Original& original)
      : engine_(engine), problem_(problem), original_(original), kills_(problem.tests.size()) {
    const std::string checking = TestRunner::key_of(engine, *problem.checking);
    for (const TestCase& test : problem.tests) test_keys_.push_back(key_of_test(test, checking));
    suite_key_ = Hasher().add(test_keys_).finish();
    key_ = Hasher()
               .add("mutants 2")
               .add(original.program.key)
               .add(name_of(engine.sandbox().level()))
               .add(original.limits.cpu_time.count())
               .add(original.limits.memory_bytes)
               .add(original.limits.output_bytes)
               .finish();
    std::optional<FileSet> entry = engine.cache().load(key_);
    if (!entry) return;
    try {
      for (const Fate& fate : wire::decode<std::vector<Fate>>((*entry)[kFatesFile].text())) {
        fates_[fate.mutation] = fate;
      }
    } catch (const wire::Malformed&) {
      fates_.clear();  // written by another release
    }
  }

  // Builds a header for the mutants to share. The original is then built in the same way as they
  // will be, so that one which changes nothing gives the same bytes.
  void prepare(std::span<const Mutant> mutants) {
    std::vector<Source> sources;
    for (const Mutant& mutant : mutants) {
      if (mutant.original == &original_ && !fates_.contains(key_of(mutant.mutation))) {
        sources.push_back(SolutionBuild(mutant.source(), problem_).source());
      }
    }
    engine_.compiler().prepare_headers(sources);
    if (!original_binary_.empty()) return;
    const Mutant same{&original_,
                      {.offset = original_.source.main_text().size(), .replacement = "\n"}};
    const Build build = SolutionBuild(same.source(), problem_).build(engine_);
    original_binary_ = hash_of(build.program.value_or(original_.program));
    binaries_.insert(original_binary_);
  }

  MutantOutcome outcome_of(const Fate& fate) {
    if (fate.binary.empty()) return MutantOutcome::not_compiled;
    if (!binaries_.insert(fate.binary).second) return MutantOutcome::duplicate;
    return fate.killer.empty() ? MutantOutcome::survived : MutantOutcome::killed;
  }

  Fate fate_of(const Mutant& mutant) {
    Fate fate{.mutation = key_of(mutant.mutation)};
    if (const auto known = find([&](const Fate& old) { return old.mutation == fate.mutation; })) {
      return *known;
    }
    const Build build = SolutionBuild(mutant.source(), problem_).build(engine_);
    if (build.program) fate.binary = hash_of(*build.program);
    fate.may_be_saved = build.program.has_value();
    if (const auto twin = find([&](const Fate& old) { return old.binary == fate.binary; })) {
      fate.killer = twin->killer;
      fate.survived = twin->survived;
      fate.may_be_saved = twin->may_be_saved;
    } else if (build.program && fate.binary != original_binary_) {
      run_suite(*build.program, mutant, fate);
    }
    keep(fate);
    return fate;
  }

  std::optional<std::vector<std::size_t>> killers_of(const Mutant& mutant, std::size_t most) {
    Fate fate = fate_of(mutant);
    Hasher tests;
    tests.add(suite_key_).add(most);
    for (const std::size_t test : mutant.likely_killers) tests.add(test);
    if (const std::string key = tests.finish(); fate.counted_on != key) {
      std::optional<std::vector<std::size_t>> killers = count_killers(mutant, most);
      if (!killers) return std::nullopt;
      fate.counted_on = key;
      fate.killers = std::move(*killers);
      keep(fate);
    }
    if (fate.killers.size() > most) return std::nullopt;
    return fate.killers;
  }

  void save() {
    if (std::exchange(unsaved_, 0) == 0) return;
    std::vector<Fate> fates;
    fates.reserve(fates_.size());
    for (const auto& [mutation, fate] : fates_) {
      if (fate.may_be_saved) fates.push_back(fate);
    }
    engine_.cache().store(key_, {{kFatesFile, Blob(wire::encode(std::move(fates)))}});
  }

 private:
  bool still_holds(const Fate& fate) const {
    return fate.binary.empty() || fate.binary == original_binary_ || fate.survived == suite_key_ ||
           is_one_of_tests(fate.killer);
  }
  bool is_one_of_tests(const std::string& key) const {
    return std::ranges::find(test_keys_, key) != test_keys_.end();
  }

  std::optional<Fate> find(const auto& is_wanted) {
    const std::lock_guard lock(mutex_);
    for (const auto& [mutation, fate] : fates_) {
      if (is_wanted(fate) && still_holds(fate)) return fate;
    }
    return std::nullopt;
  }

  void keep(const Fate& fate) {
    const std::lock_guard lock(mutex_);
    fates_[fate.mutation] = fate;
    if (++unsaved_ == kFatesBetweenSaves) save();
  }

  // The mutant's likely killers go first, and then the tests that have killed most.
  std::vector<std::size_t> order_for(const Mutant& mutant) {
    std::vector<std::size_t> order(kills_.size());
    std::iota(order.begin(), order.end(), 0);
    const std::lock_guard lock(mutex_);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) {
      return std::pair(std::ranges::count(mutant.likely_killers, i), kills_[i]);
    });
    return order;
  }

  std::vector<TestCase> tests_at(const std::vector<std::size_t>& order) const {
    std::vector<TestCase> tests;
    tests.reserve(order.size());
    for (const std::size_t i : order) tests.push_back(problem_.tests[i]);
    return tests;
  }

  // It stops at one more than `most`, and gives up at a timeout.
  std::optional<std::vector<std::size_t>> count_killers(const Mutant& mutant, std::size_t most) {
    const Build build = SolutionBuild(mutant.source(), problem_).build(engine_);
    if (!build.program) return std::nullopt;
    const std::vector<std::size_t> order =
        mutant.likely_killers.empty() ? order_for(mutant) : mutant.likely_killers;
    const std::vector<TestCase> tests = tests_at(order);
    const Limits limits = hurried(original_.limits, original_.slowest);
    Grader grader(engine_, *build.program, 1);
    std::vector<std::size_t> killers;
    for (std::size_t done = 0; done < tests.size() && killers.size() <= most;) {
      const Attempt attempt = first_failure(grader, std::span(tests).subspan(done), limits);
      if (!attempt.found) break;
      if (attempt.found->is_timeout()) return std::nullopt;
      done += attempt.ran;
      killers.push_back(order[done - 1]);
    }
    std::ranges::sort(killers);
    return killers;
  }

  void run_suite(const Program& program, const Mutant& mutant, Fate& fate) {
    const std::vector<TestCase> tests = tests_at(order_for(mutant));
    Grader grader(engine_, program, 1);
    const std::optional<Counterexample> found = catch_mutant(grader, original_, tests).found;
    if (!found) {
      fate.survived = suite_key_;
      return;
    }
    const std::size_t killer =
        std::ranges::find(problem_.tests, found->result.name, &TestCase::name) -
        problem_.tests.begin();
    fate.killer = test_keys_.at(killer);
    fate.may_be_saved = !found->is_timeout() || !may_be_due_to_load(found->result.usage);
    const std::lock_guard lock(mutex_);
    ++kills_[killer];
  }

  Engine& engine_;
  const Problem& problem_;
  const Original& original_;
  std::vector<std::string> test_keys_;
  std::string suite_key_, key_, original_binary_;
  std::set<std::string> binaries_;  // that outcome_of() has seen
  std::mutex mutex_;
  std::vector<std::size_t> kills_;  // by test
  std::map<std::string, Fate> fates_;
  std::size_t unsaved_ = 0;
};

SuiteTrial::SuiteTrial(Engine& engine, const Problem& problem, std::function<void()> on_done)
    : engine_(engine), problem_(problem), on_done_(std::move(on_done)) {}

SuiteTrial::~SuiteTrial() = default;

std::vector<MutantOutcome> SuiteTrial::run(std::span<const Mutant> mutants) {
  for (const Mutant& mutant : mutants) {
    std::unique_ptr<MutantTester>& tester = testers_[mutant.original];
    if (!tester) tester = std::make_unique<MutantTester>(engine_, problem_, *mutant.original);
  }
  for (const auto& [original, tester] : testers_) tester->prepare(mutants);
  std::vector<MutantTester::Fate> fates(mutants.size());
  std::mutex progress_mutex;
  parallel_for(mutants.size(), engine_.jobs(), [&](std::size_t item, std::size_t) {
    fates[item] = testers_.at(mutants[item].original)->fate_of(mutants[item]);
    const std::lock_guard lock(progress_mutex);
    on_done_();
  });
  for (const auto& [original, tester] : testers_) tester->save();

  std::vector<MutantOutcome> outcomes(mutants.size());
  for (std::size_t i = 0; i < mutants.size(); ++i) {
    outcomes[i] = testers_.at(mutants[i].original)->outcome_of(fates[i]);
  }
  return outcomes;
}

std::vector<std::optional<std::vector<std::size_t>>> SuiteTrial::killers(
    std::span<const Mutant> mutants, std::size_t most) {
  std::vector<std::optional<std::vector<std::size_t>>> killers(mutants.size());
  parallel_for(mutants.size(), engine_.jobs(), [&](std::size_t item, std::size_t) {
    killers[item] = testers_.at(mutants[item].original)->killers_of(mutants[item], most);
  });
  for (const auto& [original, tester] : testers_) tester->save();
  return killers;
}

}  // namespace judge
