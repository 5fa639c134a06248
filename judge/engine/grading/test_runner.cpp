#include "engine/grading/test_runner.hpp"

#include <algorithm>
#include <csignal>
#include <utility>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "engine/grading/interaction.hpp"
#include "engine/grading/test_bytes.hpp"
#include "engine/grading/wording.hpp"
#include "engine/problem/programs.hpp"

namespace judge {
namespace {

constexpr std::string_view kFeedback = "feedback/";
constexpr const char* kOutputFile = "output";

// The run was cancelled because its result is no longer wanted.
struct Abandoned {};

// Sleeping is no work, and nor is trailing far behind a flood of queries. So these get less time
// than the interactor may compute for.
Duration interactor_wall_time(Duration cpu_time) {
  const Duration patience = std::max<Duration>(cpu_time / 2, std::chrono::seconds(30));
  return std::min(2 * cpu_time + std::chrono::seconds(1), patience);
}

// An interactor that hangs or leaks by itself has let the dialogue stop long before its end.
bool was_exhausted(const RunResult& interactor) {
  const bool passed_a_limit =
      interactor.ending == Ending::signalled
          ? interactor.signal == SIGXFSZ
          : interactor.ending != Ending::exited && interactor.ending != Ending::cancelled;
  return passed_a_limit && interactor.last_exchange > interactor.wall_time / 2;
}

// A collection's checkers were written for outputs without blanks at the ends of lines.
Blob with_lines_trimmed(const Blob& output) {
  const std::string text = output.text();
  std::string trimmed;
  for (std::string_view rest = trim_end(text); !rest.empty();) {
    const std::size_t end = std::min(rest.find('\n'), rest.size() - 1) + 1;
    (trimmed += trim_end(rest.substr(0, end))) += '\n';
    rest.remove_prefix(end);
  }
  return Blob(std::move(trimmed));
}

void add_costs(RunResult& run, const Usage& earlier) {
  run.cpu_time = std::max(run.cpu_time, earlier.cpu_time);
  run.wall_time = std::max(run.wall_time, earlier.wall_time);
  run.core_wait = std::max(run.core_wait, earlier.core_wait);
  run.memory_bytes = std::max(run.memory_bytes, earlier.memory_bytes);
}

}  // namespace

TestRunner::TestRunner(Engine& engine, std::shared_ptr<const Checking> checking, std::size_t lanes)
    : checking_(checking ? std::move(checking) : std::make_shared<Checking>()) {
  for (const PackageProgram& checker : checking_->checkers)
    checkers_.emplace_back(engine, checker, *checking_, lanes);
  if (const auto& interactor = checking_->interactor)
    interactor_.emplace(engine, *interactor, *checking_, lanes);
}

std::string TestRunner::key_of(Engine& engine, const Checking& checking) {
  Hasher key;
  key.add(checking.max_passes).add(checking.input_file).add(checking.output_file);
  key.add(checking.points_are_percent ? "percent" : "").add(checking.sought_phrases);

  std::vector<PackageProgram> programs = checking.checkers;
  if (checking.interactor) programs.push_back(*checking.interactor);
  for (const PackageProgram& program : programs) {
    key.add(engine.compiler().key_of(read_package_program(program, checking, engine.languages())))
        .add(program.is_testlib ? "testlib" : "")
        .add(checking.time.count())
        .add(checking.memory_mib)
        .add(checking.output_mib);
  }
  return key.add(checking.checkers.size()).finish();
}

void TestRunner::release(std::size_t lane) {
  for (PackageTool& checker : checkers_) checker.release(lane);
  if (interactor_) interactor_->release(lane);
}

const PackageTool* TestRunner::last_tool() const {
  if (!checkers_.empty()) return &checkers_.back();
  return interactor_ ? &*interactor_ : nullptr;
}

RunRequest TestRunner::request_for(PackageTool& tool, const Pass& pass) {
  const std::string folder = tool.runner(pass.lane).work_folder() + "/";
  RunRequest request{.limits = tool.limits(), .files = pass.test.files};
  request.files["test.in"] = pass.input;
  request.files["test.ans"] = pass.test.answer;
  if (tool.follows_testlib()) {
    request.arguments = {folder + "test.in", folder + kOutputFile, folder + "test.ans"};
    return request;
  }
  request.arguments = {folder + "test.in", folder + "test.ans", folder + std::string(kFeedback)};
  const std::vector<std::string>& flags = pass.test.output_validator_args;
  request.arguments.insert(request.arguments.end(), flags.begin(), flags.end());
  // Only a file can bring its folder along.
  request.files[std::string(kFeedback) + ".keep"] = Blob();
  for (const auto& [name, content] : pass.feedback)
    request.files[std::string(kFeedback) + name] = content;
  request.collect = {std::string(kFeedback) + "*"};
  return request;
}

CheckerResult TestRunner::checker_result_of(const PackageTool& tool, const RunResult& result,
                                            Pass& pass) const {
  if (result.ending == Ending::cancelled) throw Abandoned();
  tool.require_exit(result);
  const std::string errors = result.errors.tail(64 * kKiB);
  pass.feedback.clear();
  for (const auto& [name, content] : result.files) {
    if (name.starts_with(kFeedback)) pass.feedback[name.substr(kFeedback.size())] = content;
  }
  CheckerResult checked =
      tool.follows_testlib()
          ? read_testlib_result(result.exit_code, errors)
          : read_icpc_result(result.exit_code, pass.feedback, errors, checking_->sought_phrases);
  if (!checked.fault.empty()) tool.fail(checked.fault);
  pass.feedback.erase("nextpass.in");
  if (checking_->points_are_percent && checked.score)
    checked.share = std::exchange(checked.score, {}).value_or(0) / 100;

  // Where nothing counts the credit, only all of it will do.
  const bool is_partial =
      tool.follows_testlib() &&
      (checked.share ? *checked.share < 1 : checked.score && *checked.score <= 0);
  if (is_partial && pass.test.scoring.given == TestScoring::Given::ignored)
    checked.accepted = false;
  return checked;
}

void TestRunner::check_output(const Blob& output, Pass& pass, TestRun& test_run) {
  const TestCase& test = pass.test;
  if (checkers_.empty()) {
    const CheckerOptions options = parse_checker_flags(test.output_validator_args, test.name);
    const bool drops_mark = test.answer_had_mark && has_utf8_mark(output);
    Spool spool;
    test_run.mismatch = judge::check_output(
        test.answer.preloaded(), drops_mark ? settled_bytes(output, LineEnds::keep, spool) : output,
        options);
    test_run.checked = {.accepted = !test_run.mismatch,
                        .reason = test_run.mismatch ? describe(*test_run.mismatch) : Message()};
    test_run.checked.judge_message = test_run.checked.reason.english();
  }
  for (PackageTool& checker : checkers_) {
    RunRequest request = request_for(checker, pass);
    (checker.follows_testlib() ? request.files[kOutputFile] : request.input) = output;
    if (const auto& flags = test.output_validator_args;
        checker.follows_testlib() && is_one_of("--testset", flags)) {
      request.arguments.insert(request.arguments.end(), flags.begin(), flags.end());
    }
    if (checker.follows_testlib() && is_one_of("trim_lines", test.output_validator_args)) {
      request.files[kOutputFile] = with_lines_trimmed(output);
      request.files["test.ans"] = with_lines_trimmed(test.answer);
    }
    test_run.checked =
        checker_result_of(checker, checker.runner(pass.lane).run(request, pass.stop), pass);
    if (!test_run.checked.accepted) return;
  }
}

void TestRunner::run_alone(Runner& solution, RunRequest request, Pass& pass, TestRun& test_run) {
  (checking_->input_file.empty() ? request.input : request.files[checking_->input_file]) =
      pass.input;
  const std::string& output_file = checking_->output_file;
  if (!output_file.empty()) {
    request.collect = {output_file};
    request.limits.scratch_bytes += request.limits.output_bytes;
  }
  test_run.run = solution.run(request, pass.stop);
  if (!output_file.empty()) test_run.run.output = test_run.run.files[output_file];
  if (test_run.run.succeeded()) check_output(test_run.run.output, pass, test_run);
}

void TestRunner::run_with_interactor(Runner& solution, const RunRequest& request, Pass& pass,
                                     TestRun& test_run) {
  if (!interactor_) return;
  PackageTool& tool = *interactor_;
  RunRequest its_request = request_for(tool, pass);
  if (tool.follows_testlib()) its_request.collect = {kOutputFile};
  its_request.limits.wall_time = interactor_wall_time(its_request.limits.cpu_time);
  const int accepting_exit = tool.follows_testlib() ? 0 : 42;
  const auto rejects = [&](const RunResult& result) {
    const bool gives_points =
        tool.follows_testlib() && result.ending == Ending::exited &&
        read_testlib_result(result.exit_code, result.errors.tail(64 * kKiB)).accepted;
    return !gives_points && (result.ending != Ending::exited || result.exit_code != accepting_exit);
  };
  Interaction both = interact({solution, request}, {tool.runner(pass.lane), its_request}, rejects,
                              pass.stop, pass.transcript);

  test_run.run = both.solution;
  test_run.had_small_pipes = both.had_small_pipes;
  const bool has_failed = !test_run.run.succeeded() && test_run.run.ending != Ending::cancelled;
  if (both.interactor.ending == Ending::cancelled && !test_run.run.succeeded()) return;
  if (was_exhausted(both.interactor)) {
    if (has_failed && !both.interactor_ended_first) return;
    test_run.run.ending = Ending::wall_limit;
    test_run.exhaustion = msg("kept the interactor busy until that passed its limit: {}",
                              describe_ending(both.interactor, its_request.limits));
    return;
  }
  test_run.checked = checker_result_of(tool, both.interactor, pass);
  if (both.interactor_ended_first && !test_run.checked.accepted) {
    // Whatever the solution did after the rejection does not count.
    static_cast<Usage&>(test_run.run) = {
        .cpu_time = std::min(test_run.run.cpu_time, request.limits.cpu_time),
        .wall_time = test_run.run.wall_time,
        .memory_bytes = test_run.run.memory_bytes,
        .core_wait = test_run.run.core_wait};
  }
  if (!test_run.run.succeeded() || !test_run.checked.accepted || !tool.follows_testlib()) return;
  const Blob& record = test_run.record = both.interactor.files[kOutputFile];
  if (pass.number < checking_->max_passes) {
    test_run.checked.next_input = record;
  } else if (!checkers_.empty()) {
    pass.input = pass.test.input;
    check_output(record, pass, test_run);
  }
}

TestRun TestRunner::run_test(Runner& solution, const TestCase& test, const Limits& limits,
                             std::size_t lane, const std::stop_token& stop,
                             Transcript* transcript) {
  Pass pass{test, test.input.preloaded(), {}, 1, lane, stop, transcript};
  const RunRequest request{.arguments = test.arguments, .limits = limits, .files = test.files};
  const PackageTool* tool = last_tool();
  TestRun test_run;
  try {
    for (;; ++pass.number) {
      const Usage earlier = test_run.run;
      test_run = {};
      interactor_ ? run_with_interactor(solution, request, pass, test_run)
                  : run_alone(solution, request, pass, test_run);
      add_costs(test_run.run, earlier);
      if (!test_run.run.succeeded()) return test_run;
      if (!test_run.checked.next_input || tool == nullptr) break;
      if (pass.number == checking_->max_passes) {
        tool->fail(msg("asked for a pass beyond the problem's {}", checking_->max_passes));
      }
      pass.input = *test_run.checked.next_input;
      if (transcript != nullptr) transcript->start_next_pass();
    }
  } catch (const Abandoned&) {
    test_run.run.ending = Ending::cancelled;
    return test_run;
  }
  test_run.score = settle_score(test_run.checked, test.scoring);
  if (test_run.checked.fault.empty()) return test_run;
  if (tool != nullptr) tool->fail(test_run.checked.fault);
  throw ToolFailure(test.name, msg("has no bound on its score, and no checker to give one"),
                    msg("set max_score"));
}

TestRun TestRunner::check(const TestCase& test, const Blob& output, std::size_t lane) {
  Pass pass{test, test.input, {}, 1, lane, {}};
  TestRun test_run;
  check_output(output, pass, test_run);
  return test_run;
}

}  // namespace judge
