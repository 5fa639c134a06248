#pragma once

#include <atomic>
#include <cstdint>
#include <list>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "engine/grading/test_runner.hpp"
#include "engine/suite/bounds.hpp"
#include "engine/suite/cached_program.hpp"
#include "engine/suite/plan.hpp"

namespace judge {

// Why a suite could not be built: a fault of the problem, never of the judge.
struct SuiteFault {
  enum class Kind : std::uint8_t {
    generator,  // these three: the program is missing, does not compile, or fails
    validator,
    reference,
    invalid_test,
    accepted_invalid_input,
    wrong_answer,  // the plan's answer is not the reference's
  };
  Kind kind;
  UserError error;
};

// A validator's refusal of an input.
struct Rejection {
  std::string validator;
  std::string words;  // the last line that it wrote, printable; may be empty

  Message describe() const;
  // A validator may open its words with "line N:", as those of the kit do.
  std::optional<std::size_t> line() const;
  void set_line(std::size_t number);
};

struct Validation {
  std::optional<Rejection> rejection;
  std::vector<Bound> bounds;
  bool by_all = true;  // false when a validator was skipped
};

// A problem's generators, input validators and main reference, ready to run through the cache.
// Every command builds them here, with the problem's constants and its include/ files.
class ProblemPrograms {
 public:
  // What to do about a program in a language that is unknown, or not installed.
  enum class Unavailable : std::uint8_t { fail, skip };

  // Compiles what is new, on all lanes. The generators are those that `calls` name.
  ProblemPrograms(Engine& engine, const Problem& problem, const std::vector<GeneratorCall>& calls,
                  Unavailable unavailable = Unavailable::fail);

  // Programs that are missing or do not compile.
  const std::vector<SuiteFault>& faults() const { return faults_; }
  const std::vector<SuiteFault>& skipped() const { return skipped_; }
  // Covers all its programs, for a caller that keeps their results by itself.
  std::string key() const;

  // Each lane may call these from a thread of its own. They throw UserError when the program fails
  // on this test. They give nothing when it is in faults(), or has passed a limit so often that
  // waiting for it again would tell nothing new.
  std::optional<CachedRun> generate(const PlannedTest& test, std::size_t lane,
                                    Reuse reuse = Reuse::allowed);
  std::optional<Validation> validate(const TestCase& test, std::size_t lane,
                                     Reuse reuse = Reuse::allowed);
  std::optional<Blob> solve(const TestCase& test, std::size_t lane, Reuse reuse = Reuse::allowed);

  // For a caller that runs a generator in its own way. It must not be in faults().
  RunRequest generator_request(std::vector<std::string> arguments) const;
  RunResult run_generator(const std::string& name, const RunRequest& request, std::size_t lane);
  // The same, but a generator in Python records and replays its draws as one of the kit does.
  RunResult run_for_draws(const std::string& name, const RunRequest& request, std::size_t lane);
  const std::string& source_name_of(const std::string& generator) const;

 private:
  struct Tool {
    SuiteFault::Kind role;
    PackageProgram source;
    bool follows_testlib = false;
    std::optional<CachedProgram> program;
    std::optional<CachedProgram> recorder;
    std::optional<UserError> fault;
    bool skipped = false;
    std::atomic<int> overruns = 0;

    bool is_usable() const;
  };

  Tool& add(SuiteFault::Kind role, const PackageProgram& source);
  void prepare(Tool& tool);
  Blob record_of_interactor(CachedProgram& reference, const TestCase& test, const Limits& limits,
                            std::size_t lane, Reuse reuse);
  void make_room_for(const Tool* generator, std::size_t lane);
  // `test` names what it was run on, for the error.
  std::optional<CachedRun> run(Tool* tool, const RunRequest& request, std::size_t lane,
                               const std::string& test, Reuse reuse = Reuse::allowed);
  [[noreturn]] void fail(Tool& tool, const RunResult& result, const Limits& limits,
                         const std::string& test);

  Engine& engine_;
  const Problem& problem_;
  Unavailable unavailable_;
  std::list<Tool> tools_;
  std::map<std::string, Tool*> generators_;  // by the plan's name; null for a missing one
  std::vector<Tool*> validators_;
  Tool* reference_ = nullptr;
  const Solution* main_reference_ = nullptr;
  std::mutex interactor_mutex_;
  std::optional<TestRunner> interactor_;  // without the checker

  std::vector<SuiteFault> faults_;
  std::vector<SuiteFault> skipped_;
};

}  // namespace judge
