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

namespace judge {
namespace {

constexpr const char* kFatesFile = "fates";
constexpr std::size_t kFatesBetweenSaves = 16;

struct Fate {
  std::string mutation;
  std::string binary;    // a hash; empty when it does not compile
  std::string killer;    // a test's key
  std::string survived;  // else a suite's key

  void fields(auto& visit) { visit(mutation, binary, killer, survived); }
};

std::string hash_of(const Program& program) {
  return Hasher().add(program.files).finish();
}

std::string key_of(const Mutation& mutation) {
  return Hasher().add(mutation.offset).add(mutation.size).add(mutation.replacement).finish();
}

class MutantTester {
 public:
  MutantTester(Engine& engine, const Problem& problem, const Original& original)
      : engine_(engine), problem_(problem), original_(original), kills_(problem.tests.size()) {
    const std::string checking = TestRunner::key_of(engine, *problem.checking);
    for (const TestCase& test : problem.tests) test_keys_.push_back(key_of_test(test, checking));
    suite_key_ = Hasher().add(test_keys_).finish();
    key_ = Hasher()
               .add("mutants 1")
               .add(original.program.key)
               .add(original.program.work_files)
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
      if (!fates_.contains(key_of(mutant.mutation))) {
        sources.push_back(SolutionBuild(mutant.source(), problem_).source());
      }
    }
    engine_.compiler().prepare_headers(sources);
    const Mutant same{&original_,
                      {.offset = original_.source.main_text().size(), .replacement = "\n"}};
    const Build build = SolutionBuild(same.source(), problem_).build(engine_);
    original_binary_ = hash_of(build.program.value_or(original_.program));
  }

  const std::string& original_binary() const { return original_binary_; }

  Fate fate_of(const Mutant& mutant) {
    Fate fate{.mutation = key_of(mutant.mutation)};
    if (const auto known = find([&](const Fate& old) { return old.mutation == fate.mutation; })) {
      return *known;
    }
    const Build build = SolutionBuild(mutant.source(), problem_).build(engine_);
    if (build.program) fate.binary = hash_of(*build.program);
    if (const auto twin = find([&](const Fate& old) { return old.binary == fate.binary; })) {
      fate.killer = twin->killer;
      fate.survived = twin->survived;
    } else if (build.program && fate.binary != original_binary_) {
      run_suite(*build.program, fate);
    }
    const std::lock_guard lock(mutex_);
    fates_[fate.mutation] = fate;
    if (++unsaved_ == kFatesBetweenSaves) save();
    return fate;
  }

  void save() {
    if (std::exchange(unsaved_, 0) == 0) return;
    std::vector<Fate> fates;
    fates.reserve(fates_.size());
    for (const auto& [mutation, fate] : fates_) fates.push_back(fate);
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

  // The tests that have killed most go first.
  void run_suite(const Program& program, Fate& fate) {
    std::vector<std::size_t> order(kills_.size());
    std::iota(order.begin(), order.end(), 0);
    {
      const std::lock_guard lock(mutex_);
      std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return kills_[i]; });
    }
    std::vector<TestCase> tests;
    tests.reserve(order.size());
    for (const std::size_t i : order) tests.push_back(problem_.tests[i]);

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
    const std::lock_guard lock(mutex_);
    ++kills_[killer];
  }

  Engine& engine_;
  const Problem& problem_;
  const Original& original_;
  std::vector<std::string> test_keys_;
  std::string suite_key_, key_, original_binary_;
  std::mutex mutex_;
  std::vector<std::size_t> kills_;  // by test
  std::map<std::string, Fate> fates_;
  std::size_t unsaved_ = 0;
};

}  // namespace

SuiteTrial try_on_suite(Engine& engine, const Problem& problem, std::span<const Mutant> mutants,
                        const std::function<void()>& on_done) {
  if (mutants.empty()) return {};
  MutantTester tester(engine, problem, *mutants.front().original);
  tester.prepare(mutants);
  std::vector<Fate> fates(mutants.size());
  std::mutex progress_mutex;
  parallel_for(mutants.size(), engine.jobs(), [&](std::size_t item, std::size_t) {
    fates[item] = tester.fate_of(mutants[item]);
    const std::lock_guard lock(progress_mutex);
    on_done();
  });
  tester.save();

  SuiteTrial trial;
  std::set<std::string> binaries = {tester.original_binary()};
  for (std::size_t i = 0; i < mutants.size(); ++i) {
    if (fates[i].binary.empty()) {
      ++trial.not_compiled;
    } else if (!binaries.insert(fates[i].binary).second) {
      ++trial.duplicates;
    } else if (!fates[i].killer.empty()) {
      ++trial.killed;
    } else {
      trial.survivors.push_back(mutants[i]);
    }
  }
  return trial;
}

}  // namespace judge
