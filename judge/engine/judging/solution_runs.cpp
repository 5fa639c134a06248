#include "engine/judging/solution_runs.hpp"

#include <algorithm>
#include <iterator>
#include <mutex>

#include "base/hash.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "engine/grading/grade_problem.hpp"
#include "engine/grading/solution_build.hpp"
#include "engine/judging/judge.hpp"
#include "engine/judging/result_store.hpp"
#include "engine/suite/program_sources.hpp"
#include "engine/toolchain/lexer.hpp"

namespace judge {
namespace {

constexpr std::size_t kMaxTimeouts = 3;

// The line comments that the source starts with, up to an empty one.
std::string first_comment(std::string_view text) {
  std::vector<std::string> parts;
  Lexer lexer(text, text.starts_with("# ") ? Syntax::python : Syntax::c);
  std::size_t line_start = 0;
  while (const std::optional<Token> token = lexer.next()) {
    const bool is_line_comment = token->text.starts_with("//") || token->text.starts_with("# ");
    const std::size_t words = token->text.find_first_not_of("/#* ");
    if (!is_line_comment || token->offset != line_start || words == std::string_view::npos) break;
    parts.emplace_back(token->text.substr(words));
    line_start = token->end() + 1;
  }
  return join(parts, " ");
}

bool lasted(const TestResult& result, Duration time) {
  return result.usage.cpu_time >= time || result.usage.ending == Ending::wall_limit;
}

// Fills one solution's row, from the cache as far as it can.
class RowFiller {
 public:
  RowFiller(Engine& engine, const ReadyProblem& ready, const std::vector<std::string>& test_keys,
            SlowSolutions slow, SolutionRun& run)
      : engine_(engine),
        ready_(ready),
        problem_(ready.problem()),
        test_keys_(test_keys),
        slow_(slow),
        run_(run),
        solution_(read_solution(run.solution, problem_, engine.languages()), problem_),
        limits_(ready.limits_for(*source().language)),
        store_(engine, solution_.key(engine), limits_) {
    run.description = first_comment(source().main_text());
    if (run.solution.must_be_slow) slow_parts_.emplace_back();
    std::ranges::copy_if(run.solution.part_rules, std::back_inserter(slow_parts_),
                         &PartRule::must_be_slow);
    is_timed_ = !slow_parts_.empty();
  }

  const Source& source() const { return solution_.source(); }
  SolutionRun& run() const { return run_; }

  // False when it came to a test that has to be run.
  bool take_known_results() {
    while (results_.size() < test_keys_.size() && !has_seen_enough()) {
      const std::size_t index = results_.size();
      std::optional<TestResult> result = store_.find(test_keys_[index], allowed_time());
      if (!result) return false;
      result->name = problem_.tests[index].name;
      result->index = index;
      append(std::move(*result));
    }
    return true;
  }

  // Throws UserError for a compile error that the package does not expect.
  void run_the_rest(std::size_t lanes) {
    const Build& build = build_.emplace(solution_.build(engine_));
    if (!build.program && is_one_of(Verdict::compile_error, run_.solution.overall)) return;
    if (!build.program) throw compile_error(source().name, build);

    // Only the fact of the build is kept, since all solutions' binaries together may be large.
    Grader grader(engine_, std::exchange(*build_->program, Program()), lanes);
    while (!take_known_results()) run_up_to_a_timeout(grader);
    forget_what_load_may_explain();
    store_.save(test_keys_);
  }

  void finish() {
    Grade grade{.tests = std::move(results_)};
    const auto failed = std::ranges::find_if(
        grade.tests, [](const TestResult& test) { return test.verdict != Verdict::accepted; });
    if (failed != grade.tests.end())
      grade.first_failure = {.index = failed->index, .test = problem_.tests[failed->index]};
    try {
      if (!grade.tests.empty()) add_scorecard(engine_, problem_, grade);
    } catch (const ToolFailure& error) {
      run_.fault = {.error = {error.where(), error.cause(), error.fix()}, .check = Check::programs};
    }
    run_.result =
        result_of(engine_, ready_, source(), build_ ? &*build_ : nullptr, std::move(grade));
  }

 private:
  // A solution that must be slow gets the time to show that it keeps the margin, once.
  Duration allowed_time() const { return owes_margin() ? margin() : limits_.cpu_time; }
  Duration margin() const { return scaled(limits_.cpu_time, problem_.limits.time_limit_to_tle); }
  bool owes_margin() const { return !slow_parts_.empty(); }

  bool has_seen_enough() const {
    if (slow_ == SlowSolutions::stop_at_first_timeout) return timeouts_ > 0;
    // A score depends on the tests that come after the timeouts, and so may a rule.
    const bool needs_all =
        (problem_.has_scores && run_.solution.is_partial) || !run_.solution.part_rules.empty();
    return slow_ == SlowSolutions::stop_at_third_timeout && timeouts_ >= kMaxTimeouts &&
           !owes_margin() && !needs_all;
  }

  bool is_late(const TestResult& result) const {
    // One that must be slow runs past the limit, where it may also run out of memory.
    const bool time_counts = result.verdict != Verdict::memory_limit_exceeded || is_timed_;
    return result.verdict == Verdict::time_limit_exceeded ||
           (time_counts && result.usage.cpu_time > limits_.cpu_time);
  }

  void append(TestResult result) {
    if (is_late(result)) {
      result = under_time_limit(std::move(result), limits_);
      // A wait is run twice and never cached, so one has to do where it is what was expected.
      const bool is_enough =
          result.usage.ending == Ending::wall_limit && run_.solution.must_be_slow;
      timeouts_ += is_enough ? kMaxTimeouts : 1;
      std::erase_if(slow_parts_, [&](const PartRule& part) {
        return lasted(result, margin()) && part.applies_to(result.name);
      });
    }
    results_.push_back(std::move(result));
  }

  void run_up_to_a_timeout(Grader& grader) {
    GradeOptions options{.limits = limits_,
                         .stop_after = [&](const TestResult& result) { return is_late(result); }};
    options.limits.cpu_time = allowed_time();
    std::vector<std::size_t> indices;
    std::vector<TestCase> tests;
    for (std::size_t i = results_.size(); i < test_keys_.size(); ++i) {
      if (store_.find(test_keys_[i], allowed_time())) continue;
      indices.push_back(i);
      tests.push_back(problem_.tests[i]);
    }
    const Grade grade = grader.grade(tests, options);
    for (std::size_t i = 0; i < grade.tests.size(); ++i) {
      const TestResult& result = grade.tests[i];
      if (result.is_problems_fault) {
        throw UserError(source().name, msg("gets JE on {}: {}", result.name, result.reason),
                        msg("correct that program of the problem's"));
      }
      if (result.verdict == Verdict::judge_error) throw SystemError(source().name, result.reason);
      store_.add(test_keys_[indices[i]], result, options.limits.cpu_time);
    }
  }

  // One slow moment on a busy machine must not fail the gate until the next edit.
  void forget_what_load_may_explain() {
    if (is_one_of(Verdict::time_limit_exceeded, run_.solution.permitted) &&
        !run_.solution.must_be_fast)
      return;
    const double factor = run_.solution.must_be_fast ? problem_.limits.ac_to_time_limit : 1;
    for (std::size_t i = 0; i < results_.size(); ++i) {
      const TestResult& result = results_[i];
      if (is_late(result) || scaled(result.usage.cpu_time, factor) > limits_.cpu_time) {
        store_.forget(test_keys_[i]);
      }
    }
  }

  Engine& engine_;
  const ReadyProblem& ready_;
  const Problem& problem_;
  const std::vector<std::string>& test_keys_;
  SlowSolutions slow_;
  SolutionRun& run_;
  SolutionBuild solution_;
  Limits limits_;
  ResultStore store_;
  std::optional<Build> build_;
  std::vector<TestResult> results_;
  std::size_t timeouts_ = 0;
  bool is_timed_ = false;             // whether it must be slow somewhere
  std::vector<PartRule> slow_parts_;  // where it has yet to show that
};

void set_fault(SolutionRun& run, const UserError& error) {
  run.fault = {.error = error, .check = Check::solutions};
  run.as_expected = false;
}

// Each solution gets a lane, which wastes no run and compiles side by side.
void run_unfinished(Engine& engine, const std::vector<RowFiller*>& rows,
                    const SuiteProgress& on_progress) {
  std::vector<Source> sources;
  sources.reserve(rows.size());
  for (const RowFiller* row : rows) sources.push_back(row->source());
  if (on_progress) on_progress(0, 0);
  engine.compiler().prepare_headers(sources);

  const std::size_t lanes_each = std::max<std::size_t>(1, engine.jobs() / rows.size());
  std::mutex progress_mutex;
  std::size_t done = 0;
  parallel_for(rows.size(), engine.jobs(), [&](std::size_t item, std::size_t) {
    try {
      rows[item]->run_the_rest(lanes_each);
    } catch (const UserError& error) {
      set_fault(rows[item]->run(), error);
    }
    const std::lock_guard lock(progress_mutex);
    if (on_progress) on_progress(++done, rows.size());
  });
}

bool has_timed_out(const SolutionRun& run) {
  return std::ranges::count(run.result.tests, Verdict::time_limit_exceeded, &TestResult::verdict) >
         0;
}

// Kattis and DOMjudge run Python with PyPy, so a package's limit may be meant for that. A problem
// with a plan is made for judge, where a .py file gets CPython.
void retry_with_pypy(Engine& engine, const ReadyProblem& ready,
                     const std::vector<std::string>& test_keys, SlowSolutions slow,
                     SolutionRun& run) {
  const Format format = ready.problem().format;
  if ((format != Format::icpc && format != Format::legacy) || run.result.language_id != "python" ||
      is_one_of(Verdict::time_limit_exceeded, run.solution.permitted) || !has_timed_out(run)) {
    return;
  }
  if (is_file(ready.problem().location.plan_file())) return;
  SolutionRun again{.solution = run.solution, .needed_pypy = true};
  again.solution.language = "pypy";
  try {
    RowFiller filler(engine, ready, test_keys, slow, again);
    if (!filler.take_known_results()) filler.run_the_rest(engine.jobs());
    filler.finish();
  } catch (const Error&) {
    return;  // PyPy is not installed, or cannot run it
  }
  const auto is_permitted = [&](const TestResult& test) {
    return is_one_of(test.verdict, run.solution.permitted);
  };
  if (std::ranges::all_of(again.result.tests, is_permitted)) run = std::move(again);
}

}  // namespace

const TestResult* SolutionRun::slowest() const {
  const auto found = std::ranges::max_element(
      result.tests, {}, [](const TestResult& test) { return test.usage.cpu_time; });
  return found == result.tests.end() ? nullptr : &*found;
}

bool SolutionRun::took_at_least(Duration time) const {
  return std::ranges::any_of(result.tests,
                             [&](const TestResult& test) { return lasted(test, time); });
}

std::vector<SolutionRun> run_solutions(Engine& engine, const ReadyProblem& ready,
                                       SlowSolutions slow, const SuiteProgress& on_progress) {
  const Problem& problem = ready.problem();
  std::vector<std::string> test_keys(problem.tests.size());
  const std::string checking_key = TestRunner::key_of(engine, *problem.checking);
  parallel_for(test_keys.size(), engine.jobs(), [&](std::size_t i, std::size_t) {
    test_keys[i] = key_of_test(problem.tests[i], checking_key);
  });

  std::vector<SolutionRun> runs;
  runs.reserve(problem.solutions.size());
  std::list<RowFiller> fillers;
  std::vector<RowFiller*> unfinished;
  for (const Solution& solution : problem.solutions) {
    SolutionRun& run = runs.emplace_back(SolutionRun{solution});
    try {
      RowFiller& filler = fillers.emplace_back(engine, ready, test_keys, slow, run);
      if (!filler.take_known_results()) unfinished.push_back(&filler);
    } catch (const Unsupported& error) {
      run.fault = {.error = error, .check = Check::not_checked};
    } catch (const MissingTool& error) {
      run.fault = {.error = {display_path(solution.path), error.cause(), error.fix()},
                   .check = Check::not_checked};
    } catch (const UserError& error) {
      // A source that cannot even be read does not compile.
      if (is_one_of(Verdict::compile_error, solution.overall)) {
        run.result.verdict = Verdict::compile_error;
      } else {
        set_fault(run, error);
      }
    }
  }

  if (!unfinished.empty()) {
    // The slow ones go first, so that no core idles at the end.
    std::stable_partition(unfinished.begin(), unfinished.end(), [](const RowFiller* row) {
      return is_one_of(Verdict::time_limit_exceeded, row->run().solution.permitted);
    });
    // A checker that does not compile is one fault, not one for each solution.
    const TestRunner compiled(engine, problem.checking, 1);
    run_unfinished(engine, unfinished, on_progress);
  }
  for (RowFiller& filler : fillers) {
    if (!filler.run().fault) filler.finish();
  }
  for (SolutionRun& run : runs) retry_with_pypy(engine, ready, test_keys, slow, run);
  return runs;
}

}  // namespace judge
