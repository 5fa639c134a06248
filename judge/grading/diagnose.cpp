#include "grading/diagnose.hpp"

namespace judge {

std::optional<CrashCause> diagnose(Engine&, const Source&, const FailedRun&) {
  return std::nullopt;
}

void diagnose(Engine&, Judgement&) {}

}  // namespace judge
