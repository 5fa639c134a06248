#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grading/engine.hpp"
#include "sandbox/diagnosis.hpp"

namespace judge {

struct LanguageStatus {
  LanguagePtr language;
  fs::path tool;    // empty when it is not installed
  std::string fix;  // for that case
};

// What this machine gives judge.
struct Checkup {
  std::optional<Isolation> isolation;  // the level that other commands would take
  std::string failure;                 // why there is none
  std::vector<LevelTrial> levels;
  std::vector<Remedy> remedies;
  std::vector<LanguageStatus> languages;
};

Checkup check_machine(Engine& engine);

}  // namespace judge
