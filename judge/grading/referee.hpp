#pragma once

#include <list>
#include <memory>
#include <optional>
#include <stop_token>

#include "grading/checker.hpp"
#include "grading/package_tool.hpp"
#include "grading/ruling.hpp"

namespace judge {

// One solution on one test, through all its passes.
struct Trial {
  RunResult run;  // the last pass, with the time and memory of the costliest
  Ruling ruling;  // meaningful if the run succeeded
  std::optional<Mismatch> mismatch;
  double score = 0;
};

// Holds a test by one problem's rules: the default validator, checkers, an interactor, several
// passes. A fault of the problem's programs is a ToolFailure. Each lane may have a thread of its
// own.
class Referee {
 public:
  // Compiles the problem's programs. Throws UserError.
  Referee(Engine& engine, std::shared_ptr<const Checking> checking, std::size_t lanes);

  // Changes whenever those programs or their limits do. Compiles nothing.
  static std::string key_of(Engine& engine, const Checking& checking);

  Trial hold(Runner& solution, const TestCase& test, const Limits& limits, std::size_t lane,
             const std::stop_token& stop);
  // For an output that is given. Not for an interactive problem.
  Trial check(const TestCase& test, const Blob& output, std::size_t lane);

  void release(std::size_t lane);

 private:
  struct Pass {
    const TestCase& test;
    Blob input;
    FileSet feedback;
    std::size_t number;
    std::size_t lane;
    std::stop_token stop;
  };

  void run_alone(Runner& solution, RunRequest request, Pass& pass, Trial& trial);
  void run_with_interactor(Runner& solution, RunRequest request, Pass& pass, Trial& trial);
  void check_output(const Blob& output, Pass& pass, Trial& trial);
  static RunRequest request_for(PackageTool& tool, const Pass& pass);
  static Ruling ruling_of(const PackageTool& tool, const RunResult& result, Pass& pass);
  const PackageTool* last_tool() const;

  std::shared_ptr<const Checking> checking_;
  std::list<PackageTool> checkers_;
  std::optional<PackageTool> interactor_;
};

}  // namespace judge
