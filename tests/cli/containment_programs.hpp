// Small programs that try the sandbox's walls, and ordinary ones that it must not hinder. Each
// bounds itself, and aims only at what the test has set up.
#pragma once

#include <string>
#include <vector>

namespace judge::e2e {

// The statements of a c_sum() program. They exit 1 when they get what they must not, so AC means
// that the wall held. They may use the names of Surroundings::definitions(), and ANSWER, INPUT,
// CACHE, OTHER_SUBMISSION and JUDGE, which is judge's pid.
struct Probe {
  const char* name;
  const char* statements;
  const char* verdict = "AC";
  const char* declarations = "";
  const char* without_cgroups = nullptr;  // the verdict there, when it is another
  // A part of the reason, or of the compiler's log.
  const char* words = "";
  // Whether it also runs with no sandbox, where the test must catch it.
  bool has_control = false;
};

// Headers and functions that the probes share.
extern const char* const probe_prelude;

const std::vector<Probe>& probes();

}  // namespace judge::e2e
