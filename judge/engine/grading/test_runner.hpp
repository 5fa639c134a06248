#pragma once

#include <list>
#include <memory>
#include <optional>
#include <stop_token>

#include "engine/grading/checker.hpp"
#include "engine/grading/checker_result.hpp"
#include "engine/grading/package_tool.hpp"
#include "engine/grading/transcript.hpp"

namespace judge {

// One solution on one test, through all its passes.
struct TestRun {
  RunResult run;          // the last pass, with the time and memory of the costliest
  CheckerResult checked;  // meaningful if the run succeeded
  std::optional<Mismatch> mismatch;
  double score = 0;
  Blob record;  // what a testlib interactor wrote for the checker
  // Set when the run ended as Ending::wall_limit because it kept the interactor busy to a limit.
  Message exhaustion;
  bool had_small_pipes = false;  // see Interaction
};

// Runs a test by one problem's rules: the default validator, checkers, an interactor, several
// passes. A fault of the problem's programs is a ToolFailure. Each lane may have a thread of its
// own.
class TestRunner {
 public:
  // Compiles the problem's programs. Throws UserError.
  TestRunner(Engine& engine, std::shared_ptr<const Checking> checking, std::size_t lanes);

  // Changes whenever those programs or their limits do. Compiles nothing.
  static std::string key_of(Engine& engine, const Checking& checking);

  TestRun run_test(Runner& solution, const TestCase& test, const Limits& limits, std::size_t lane,
                   const std::stop_token& stop, Transcript* transcript = nullptr);
  // For an output that is given. Not for an interactive problem.
  TestRun check(const TestCase& test, const Blob& output, std::size_t lane);

  void release(std::size_t lane);

 private:
  struct Pass {
    const TestCase& test;
    Blob input;
    FileSet feedback;
    std::size_t number;
    std::size_t lane;
    std::stop_token stop;
    Transcript* transcript = nullptr;
  };

  void run_alone(Runner& solution, RunRequest request, Pass& pass, TestRun& test_run);
  void run_with_interactor(Runner& solution, const RunRequest& request, Pass& pass,
                           TestRun& test_run);
  void check_output(const Blob& output, Pass& pass, TestRun& test_run);
  static RunRequest request_for(PackageTool& tool, const Pass& pass);
  CheckerResult checker_result_of(const PackageTool& tool, const RunResult& result,
                                  Pass& pass) const;
  const PackageTool* last_tool() const;

  std::shared_ptr<const Checking> checking_;
  std::list<PackageTool> checkers_;
  std::optional<PackageTool> interactor_;
};

}  // namespace judge
