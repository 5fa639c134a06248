// Finds out why a program crashed. An exception is read from what the program wrote. C and C++ are
// built again with sanitizers and run again, which takes seconds: print the verdict first.
#pragma once

#include <optional>

#include "engine/diagnosis/crash_cause.hpp"
#include "engine/judging/submission.hpp"

namespace judge {

struct FailedRun {
  Usage usage;
  Limits limits;
  Blob input;
  Blob errors;
};

// Nothing when the run was no crash, when no cause is found, and when the search itself fails. It
// takes at most one compile and a few times the time limit.
std::optional<CrashCause> diagnose(Engine& engine, const Source& source, const FailedRun& run);

// Sets `judgement.diagnosis` for its first failing test, and changes nothing else.
void diagnose(Engine& engine, Judgement& judgement);

}  // namespace judge
