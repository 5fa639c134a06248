#pragma once

#include <atomic>
#include <list>
#include <mutex>
#include <optional>

#include "engine/diagnosis/sanitized_program.hpp"
#include "engine/grading/solution_build.hpp"
#include "engine/grading/test_runner.hpp"

namespace judge {

// A problem's accepted solutions, as the authority on tests that nobody has looked at. Each is
// compiled when it is first needed. Each lane may have a thread of its own.
class References {
 public:
  // Why a test cannot stand.
  struct Objection {
    enum class Kind : std::uint8_t {
      limit,  // a reference needs more time or memory than it may have
      fault,  // one crashes or disagrees, or the checker refuses the answer
    };
    Kind kind;
    UserError error;
    bool may_be_due_to_load = false;
  };

  References(Engine& engine, const Problem& problem);

  // The compiles that are to come, for a caller that would have them run side by side.
  std::vector<std::function<void()>> preparations(bool with_sanitizers);
  // Those that do not compile here have no say. Throws the first of their errors if all are such.
  void require_one();
  std::map<std::string, Message> unusable();  // why, by the solution's name

  // Has the first give the answer, unless the test has one, and holds all to it within that share
  // of the time limit.
  std::optional<Objection> settle(TestCase& test, bool has_answer, double share, std::size_t lane);
  // The same with the first alone, within half the limit.
  std::optional<Objection> answer_derived(TestCase& test, std::size_t lane);
  // All agree within half the limit, and one in C or C++, if any is, runs clean under the
  // sanitizers: an input beyond the statement tends to overflow a reference's arrays or numbers.
  std::optional<Objection> confirm_derived(TestCase& test, bool has_answer, std::size_t lane);

  // That the references have taken so far, without the sanitizers.
  Duration cpu_time() const { return Duration(cpu_time_); }

 private:
  struct Reference {
    explicit Reference(const Solution& its_solution) : solution(its_solution) {}

    const Solution& solution;
    std::optional<SolutionBuild> build;
    std::once_flag is_compiled;
    std::optional<RunnerPool> runners;
    std::exception_ptr failure;
    Message obstacle;
  };

  bool is_usable(Reference& reference);
  TestRunner& checker();
  SanitizedProgram* sanitized();
  std::optional<Objection> hold(Reference& reference, TestCase& test, bool has_answer, double share,
                                std::size_t lane);

  Engine& engine_;
  std::atomic<Duration::rep> cpu_time_ = 0;
  const Problem& problem_;
  std::list<Reference> references_;
  std::mutex checker_mutex_;
  std::optional<TestRunner> checker_;
  std::once_flag has_sanitized_;
  std::optional<SanitizedProgram> sanitized_;
  Limits sanitized_limits_;
};

}  // namespace judge
