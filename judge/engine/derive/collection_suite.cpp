#include "engine/derive/collection_suite.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/hash.hpp"
#include "base/parallel.hpp"
#include "base/spool.hpp"
#include "base/text.hpp"
#include "base/wire.hpp"
#include "engine/derive/backward_validator.hpp"
#include "engine/derive/references.hpp"
#include "engine/grading/test_bytes.hpp"
#include "engine/problem/formats/readers.hpp"
#include "engine/problem/programs.hpp"
#include "engine/toolchain/dependencies.hpp"

namespace judge {
namespace {

constexpr std::size_t kGeneratedCases = 120;
// Some references take seconds on any input, and then every submission will too. So the tests that
// can be spared are left out once the references have taken this long on each kind.
constexpr Duration kTimeForEachKind = std::chrono::seconds(4);
constexpr std::size_t kFewestGeneratedCases = 10;
// A test that the problem's authors chose stays unless a reference is clearly too slow for it here.
constexpr double kShareForGivenTests = 1.5;
constexpr const char* kSuiteIndex = "index";

// What the cache keeps beside the tests' bytes.
struct SuiteIndex {
  struct Row {
    std::string name;
    bool is_derived = false;

    void fields(auto& visit) { visit(name, is_derived); }
  };
  std::vector<Row> tests;  // those that are not whole on disk
  std::vector<Message> notes;
  std::vector<std::string> unusable_references;

  void fields(auto& visit) { visit(tests, notes, unusable_references); }
};

bool has_suite_to_build(const Problem& problem) {
  return problem.format == Format::collection && problem.main_reference() != nullptr;
}

std::string suite_key(Engine& engine, const Problem& problem) {
  Hasher key;
  key.add("collection suite 1").add(derivation_key());
  key.add(file_stamp(collection_testlib(problem.location.description)));
  key.add(problem.limits.time.count()).add(problem.limits.memory_mib);
  key.add(problem.secret_group().output_validator_args);
  for (const fs::path& file : list_files_below(problem.location.description)) {
    key.add(file.native()).add(hash_of(Blob::of_file(problem.location.description / file)));
  }
  // A test that the user keeps changes none of the others.
  for (const PackageProgram& generator : problem.generators) {
    if (!is_within(generator.path, problem.location.description))
      key.add(tree_stamp(generator.path));
  }
  key.add(TestRunner::key_of(engine, *problem.checking));
  for (const Solution& solution : problem.solutions) {
    try {
      key.add(engine.compiler().key_of(read_solution(solution, problem, engine.languages())));
    } catch (const Error&) {
      key.add(solution.name);  // until its language is installed
    }
  }
  return key.finish();
}

class SuiteBuilder {
 public:
  SuiteBuilder(Engine& engine, const Problem& problem, const SuiteProgress& on_progress)
      : engine_(engine),
        problem_(problem),
        on_progress_(on_progress),
        references_(engine, problem) {}

  FileSet build() {
    list_given_tests();
    compile();
    parallel_for(drafts_.size(), engine_.jobs(),
                 [&](std::size_t i, std::size_t lane) { make_input(drafts_[i], lane); });
    drop_repeats();

    // Deriving is one long step, so it runs beside the others.
    std::vector<Blob> examples;
    for (const Draft& draft : drafts_) examples.push_back(draft.test.input);
    std::vector<DerivedInput> derived;
    total_ = drafts_.size() + 1;
    parallel_for(total_, engine_.jobs(), [&](std::size_t i, std::size_t lane) {
      if (i > 0) {
        settle_given(drafts_[i - 1], lane);
      } else if (backward_) {
        derived = backward_->suite(examples);
      }
      count_step();
    });
    std::ranges::stable_sort(drafts_, {},
                             [](const Draft& draft) { return draft.test.input.size(); });
    settle_derived(derived);
    return entry();
  }

  bool may_be_cached() const { return may_be_cached_; }

 private:
  struct Draft {
    TestCase test;
    std::optional<PlannedTest> call;
    bool has_answer = false;
    bool is_on_disk = false;
    bool is_kept = true;
    bool is_spare = false;
  };

  void list_given_tests() {
    for (const TestCase& test : problem_.tests) {
      if (is_within(test.input.path(), problem_.location.description)) {
        drafts_.push_back({test, {}, true, true});
      }
    }
    for (const UnfinishedTest& given : problem_.unfinished_tests) {
      Draft& draft = drafts_.emplace_back(Draft{problem_.new_test(given.name)});
      draft.test.input = given.input;
      draft.test.answer = given.answer.value_or(Blob());
      draft.has_answer = given.answer.has_value();
      if (given.generator) draft.call = {.name = given.name, .generator = given.generator->path};
    }
    for (std::size_t i = 0; i < kGeneratedCases && !problem_.generators.empty(); ++i) {
      const fs::path& generator = problem_.generators[i % problem_.generators.size()].path;
      const std::string seed = std::to_string(i / problem_.generators.size() + 1);
      const std::string name = fmt::format("secret/{}-{}", generator.filename().native(), seed);
      drafts_.push_back({problem_.new_test(name),
                         PlannedTest{.name = name, .generator = generator, .arguments = {seed}}});
      drafts_.back().is_spare = i >= kFewestGeneratedCases;
    }
  }

  void compile() {
    if (on_progress_) on_progress_(0, 0);
    // References has the solutions, of which any may fail to compile.
    without_solutions_ = problem_;
    without_solutions_.solutions.clear();
    std::vector<PlannedTest> calls;
    for (const Draft& draft : drafts_) {
      if (draft.call) calls.push_back(*draft.call);
    }
    const bool derives = !problem_.input_validators.empty();
    std::vector<std::function<void()>> steps = references_.preparations(derives);
    steps.emplace(steps.begin(),
                  [&] { programs_.emplace(engine_, without_solutions_, calls_of(calls)); });
    if (derives) steps.emplace(steps.begin() + 1, [&] { backward_.emplace(engine_, problem_); });
    parallel_for(steps.size(), engine_.jobs(), [&](std::size_t i, std::size_t) { steps[i](); });

    references_.require_one();
    for (const SuiteFault& fault : programs_->faults()) {
      if (fault.kind == SuiteFault::Kind::generator ||
          (fault.kind == SuiteFault::Kind::validator && derives)) {
        throw UserError(fault.error);
      }
    }
    for (const auto& [name, obstacle] : references_.unusable()) {
      index_.unusable_references.push_back(name);
      index_.notes.push_back(msg("the reference {} had no say in the tests: {}", name, obstacle));
    }
  }

  void make_input(Draft& draft, std::size_t lane) {
    if (draft.call) {
      const std::optional<CachedRun> run = programs_->generate(*draft.call, lane, Reuse::never);
      draft.is_kept = run.has_value();
      if (run) draft.test.input = spool_.keep(run->output);
    }
    settle_bytes(draft.test, spool_);
  }

  void drop_repeats() {
    std::erase_if(drafts_, [&](const Draft& draft) {
      const bool is_new = inputs_.insert(hash_of(draft.test.input)).second;
      return !draft.is_kept || (!is_new && !draft.is_on_disk);
    });
  }

  std::optional<Rejection> rejection_of(const TestCase& test, std::size_t lane) {
    return programs_->validate(test, lane, Reuse::never).value_or(Validation()).rejection;
  }

  void settle_given(Draft& draft, std::size_t lane) {
    TestCase& test = draft.test;
    draft.is_kept = !draft.is_spare || references_.cpu_time() < kTimeForEachKind;
    if (!draft.is_kept) return;
    if (const std::optional<Rejection> rejection = rejection_of(test, lane)) {
      throw UserError(display_path(problem_.location.description),
                      msg("{} is invalid: {}", test.name, rejection->describe()),
                      msg("the problem is broken: correct that test or the validator"));
    }
    const auto objection = references_.settle(test, draft.has_answer, kShareForGivenTests, lane);
    test.answer = spool_.keep(test.answer);
    if (!objection) return;
    if (objection->kind == References::Objection::Kind::fault) throw UserError(objection->error);
    const std::lock_guard lock(mutex_);
    draft.is_kept = false;
    may_be_cached_ &= !objection->may_be_due_to_load;
    if (!draft.is_on_disk && !std::exchange(has_left_out_, true)) {
      index_.notes.push_back(
          msg("tests were left out that a reference cannot pass on this machine: {}",
              objection->error.summary()));
    }
  }

  void settle_derived(std::vector<DerivedInput> derived) {
    std::map<std::string, bool> sizes;
    const std::size_t first = drafts_.size();
    for (const DerivedInput& one : derived) {
      Draft& draft = drafts_.emplace_back(Draft{problem_.new_test("secret/derived-" + one.name)});
      draft.test.input = one.input;
      draft.test.is_derived = true;
      draft.is_spare = !is_one_of(
          one.name, {"smallest", "largest", "largest-case", "largest-count", "largest-sizes"});
      draft.is_kept = inputs_.insert(hash_of(one.input)).second;
      for (const auto& [name, is_reached] : one.sizes) sizes[name] |= is_reached && !draft.is_kept;
    }
    total_ += derived.size();
    // The large ones are last, and should not be left for one lane to finish.
    std::vector<Draft*> queue;
    for (std::size_t i = drafts_.size(); i > first; --i) queue.push_back(&drafts_[i - 1]);
    std::ranges::stable_sort(queue, {}, &Draft::is_spare);
    const Duration end = references_.cpu_time() + kTimeForEachKind;
    parallel_for(queue.size(), engine_.jobs(), [&](std::size_t i, std::size_t lane) {
      Draft& draft = *queue[i];
      draft.is_kept = draft.is_kept && (!draft.is_spare || references_.cpu_time() < end) &&
                      stands(draft.test, lane);
      count_step();
    });
    for (std::size_t i = 0; i < derived.size(); ++i) {
      for (const auto& [name, is_reached] : derived[i].sizes) {
        sizes[name] |= is_reached && drafts_[first + i].is_kept;
      }
    }
    note_gaps(sizes, !derived.empty());
  }

  bool stands(TestCase& test, std::size_t lane) {
    try {
      const std::optional<Validation> validation = programs_->validate(test, lane, Reuse::never);
      if (!validation || validation->rejection) return false;
    } catch (const UserError&) {
      return false;  // too large for the validator itself
    }
    const auto objection = references_.confirm_derived(test, false, lane);
    const std::lock_guard lock(mutex_);
    may_be_cached_ &= !objection || !objection->may_be_due_to_load;
    return !objection;
  }

  void note_gaps(const std::map<std::string, bool>& sizes, bool has_derived) {
    std::vector<std::string> missed;
    for (const auto& [name, is_reached] : sizes) {
      if (!is_reached) missed.push_back(name.empty() ? "?" : name);
    }
    if (!missed.empty()) {
      index_.notes.push_back(
          msg("no derived test reaches the upper bound of {}, so a slow solution may pass",
              join(missed, ", ")));
    } else if (!has_derived && std::ranges::any_of(drafts_, [](const Draft& draft) {
                 return draft.test.input.size() > 0;
               })) {
      index_.notes.push_back(msg("no test could be derived, so a slow solution may pass: {}",
                                 !backward_ ? msg("the problem has no validator")
                                 : backward_->obstacle().empty()
                                     ? msg("the validator took none of the inputs that were tried")
                                     : backward_->obstacle()));
    }
  }

  void count_step() {
    const std::lock_guard lock(mutex_);
    if (on_progress_) on_progress_(++done_, total_);
  }

  FileSet entry() {
    FileSet files;
    for (const Draft& draft : drafts_) {
      if (!draft.is_kept || draft.is_on_disk) continue;
      index_.tests.push_back({draft.test.name, draft.test.is_derived});
      files[draft.test.name + ".in"] = draft.test.input;
      files[draft.test.name + ".ans"] = draft.test.answer;
    }
    files[kSuiteIndex] = Blob(wire::encode(index_));
    return files;
  }

  Engine& engine_;
  const Problem& problem_;
  const SuiteProgress& on_progress_;
  References references_;
  Problem without_solutions_;
  std::optional<ProblemPrograms> programs_;
  std::optional<BackwardValidator> backward_;
  Spool spool_;
  std::vector<Draft> drafts_;
  std::set<std::string> inputs_;  // their hashes

  std::mutex mutex_;
  SuiteIndex index_;
  std::size_t done_ = 0, total_ = 0;
  bool has_left_out_ = false;
  bool may_be_cached_ = true;
};

}  // namespace

void build_collection_suite(Engine& engine, Problem& problem, const SuiteProgress& on_progress) {
  if (!has_suite_to_build(problem)) return;
  const std::string key = suite_key(engine, problem);
  std::optional<FileSet> entry = engine.cache().load(key);
  if (!entry) {
    SuiteBuilder builder(engine, problem, on_progress);
    entry = builder.build();
    if (builder.may_be_cached()) engine.cache().store(key, *entry);
  }

  const auto index = wire::decode<SuiteIndex>(entry->at(kSuiteIndex).text());
  std::vector<TestCase> tests = problem.tests;
  for (const SuiteIndex::Row& row : index.tests) {
    TestCase& test = tests.emplace_back(problem.new_test(row.name));
    test.input = entry->at(row.name + ".in");
    test.answer = entry->at(row.name + ".ans");
    test.is_derived = row.is_derived;
  }
  problem.set_tests(std::move(tests));
  for (const Message& note : index.notes) problem.notes.push_back({note});
  std::erase_if(problem.solutions, [&](const Solution& solution) {
    return is_one_of(solution.name, index.unusable_references);
  });
}

void confirm_given_test(Engine& engine, const Problem& problem, TestCase test) {
  References references(engine, problem);
  references.require_one();
  const auto objection = references.settle(test, true, kShareForGivenTests, 0);
  if (objection && objection->kind == References::Objection::Kind::fault)
    throw UserError(objection->error);
}

bool awaits_collection_suite(Engine& engine, const Problem& problem) {
  return has_suite_to_build(problem) && !engine.cache().contains(suite_key(engine, problem));
}

}  // namespace judge
