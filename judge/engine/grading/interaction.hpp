#pragma once

#include <functional>
#include <stop_token>

#include "engine/grading/transcript.hpp"
#include "engine/toolchain/program.hpp"

namespace judge {

// As on Kattis and DOMjudge, where a solution may write this much before it reads a reply.
inline constexpr int kPipeBytes = 1 << 20;

struct Interaction {
  RunResult solution;
  RunResult interactor;
  bool interactor_ended_first = false;
  bool had_small_pipes = false;  // the kernel refused kPipeBytes
};

struct Party {
  Runner& runner;
  RunRequest request;
};

// Runs both, each one's output feeding the other's input. A party sees the end of its input only
// once the other's end is on record, so the order of cause and effect is never in doubt.
//
// The one that is left is cancelled when the first has settled the verdict: an interactor for which
// `is_final` holds, or a solution that failed.
//
// For a transcript, all passes through judge. That is slower and blurs who waits for whom, so no
// verdict may come from such a run.
Interaction interact(Party solution, Party interactor,
                     const std::function<bool(const RunResult&)>& is_final,
                     const std::stop_token& stop, Transcript* transcript = nullptr);

}  // namespace judge
