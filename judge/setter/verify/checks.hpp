// The parts of verify. Each adds what it finds, and goes on as far as it can.
#pragma once

#include <ctime>
#include <vector>

#include "engine/grading/test_runner.hpp"
#include "engine/judging/solution_runs.hpp"
#include "engine/suite/suite.hpp"
#include "setter/verify/finding.hpp"

namespace judge {

void report_suite_faults(const std::vector<SuiteFault>& faults, Findings& findings);

// Compares the tests folder with what the plan makes. Absent tests are added to `problem` instead.
void check_plan(Problem& problem, const Plan& plan, const Suite& suite, Findings& findings);

// The same for a problem of Library Checker, whose hash.json says what its tests must be.
void check_hashes(const Problem& problem, Findings& findings);

// When the suite began and ended being built, by the clock that generators may seed from.
struct BuildTimes {
  std::time_t start = 0;
  std::time_t end = 0;
};

void check_determinism(Engine& engine, ProblemPrograms& programs, const Problem& problem,
                       const Plan& plan, const Suite& suite, BuildTimes times, Findings& findings);

// The first part of check_inputs() alone.
void check_validity(Engine& engine, ProblemPrograms& programs, const Problem& problem,
                    Findings& findings);

// Validity, invalid inputs, duplicates, and the validators' bounds.
void check_inputs(Engine& engine, ProblemPrograms& programs, const Problem& problem,
                  Findings& findings);

// Calls that should give several tests, but give one whatever the seed.
void check_seeds(ProblemPrograms& programs, const Plan& plan, const Suite& suite,
                 Findings& findings);

// That their generators exist. Those that make tests too are also run once.
void check_stress_calls(Engine& engine, ProblemPrograms& programs, const Problem& problem,
                        const Plan& plan, Findings& findings);

// The statements and the editorials.
void check_statements(const Problem& problem, Findings& findings);

// Gives the validators junk, and real inputs with one thing wrong.
void probe_validators(ProblemPrograms& programs, const Problem& problem, Findings& findings);

// Gives the checker damaged outputs, and right ones with other spacing.
void probe_checker(Engine& engine, ProblemPrograms& programs, const Problem& problem,
                   Findings& findings);

// valid_output/, invalid_output/, and the outputs that contestants are shown.
void check_example_outputs(Engine& engine, const Problem& problem, Findings& findings);

// Answers, each solution's verdicts, and the time limit's margins.
void check_solutions(const Problem& problem, std::vector<SolutionRun>& runs,
                     Finding::Severity of_margins, Findings& findings);

// The file of a test, or where it would be if it were on disk.
std::string file_of(const Problem& problem, const std::string& test_name, const Blob& content,
                    const char* extension);

}  // namespace judge
