#pragma once

// Finds out why a program crashed. An exception is read from what the program wrote. C and C++ are
// built again with sanitizers and run again, which takes seconds: print the verdict first.

#include "engine/diagnosis/sanitized_program.hpp"
#include "engine/judging/prepare.hpp"
#include "result/result.hpp"

namespace judge {

// Nothing when the run was no crash, when no cause is found, and when the search itself fails. It
// takes at most one compile and a few times the time limit.
std::optional<CrashCause> diagnose(Engine& engine, const Source& source, const OrdinaryRun& run,
                                   const Problem* problem = nullptr);

// Sets `result.diagnosis` for the test of its evidence, and changes nothing else.
void diagnose(Engine& engine, const ReadyProblem& problem, const Source& source, Result& result);

}  // namespace judge
