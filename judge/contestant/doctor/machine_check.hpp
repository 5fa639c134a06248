#pragma once

#include <optional>
#include <vector>

#include "base/message.hpp"
#include "engine/grading/engine.hpp"
#include "engine/sandbox/diagnosis.hpp"

namespace judge {

struct LanguageStatus {
  LanguagePtr language;
  fs::path tool;  // empty when it is not installed
  Message fix;    // for that case
};

// What this machine gives judge.
struct MachineCheck {
  std::optional<Isolation> isolation;  // the level that other commands would take
  Message failure;                     // why there is none
  std::vector<LevelTrial> levels;
  std::vector<Remedy> remedies;
  std::vector<LanguageStatus> languages;
};

MachineCheck check_machine(Engine& engine);

}  // namespace judge
