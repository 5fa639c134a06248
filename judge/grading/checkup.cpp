#include "grading/checkup.hpp"

#include "base/text.hpp"
#include "toolchain/toolchain.hpp"

namespace judge {

Checkup check_machine(Engine& engine) {
  Checkup checkup{.levels = try_every_level()};
  try {
    checkup.isolation = engine.sandbox().level();
  } catch (const SystemError& error) {
    checkup.failure = split_lines(error.cause()).at(0);
  }
  std::optional<Isolation> strongest;
  for (const LevelTrial& trial : checkup.levels) {
    if (!strongest && !trial.obstacle) strongest = trial.level;
  }
  checkup.remedies = remedies_for(strongest, Machine::inspect());

  for (const LanguagePtr& language : engine.languages().all()) {
    try {
      checkup.languages.push_back({language, find_toolchain(*language, engine.sandbox()).tool});
    } catch (const MissingTool& error) {
      checkup.languages.push_back({language, {}, error.fix()});
    }
  }
  return checkup;
}

}  // namespace judge
