#pragma once

#include <span>

#include "engine/judging/submission.hpp"

namespace judge {

// Runs those of `tests` that the judgement has results for again, with sanitizers. One in which
// they find a fault becomes RTE; every other keeps the verdict of the ordinary build. The build's
// notes say what could not be checked. Throws MissingTool when the sanitizers are not installed.
void recheck_with_sanitizers(Engine& engine, Judgement& judgement, std::span<const TestCase> tests,
                             const SubmitOptions& options);

}  // namespace judge
