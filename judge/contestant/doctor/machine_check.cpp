#include "contestant/doctor/machine_check.hpp"

#include "engine/toolchain/toolchain.hpp"

namespace judge {

MachineCheck check_machine(Engine& engine) {
  MachineCheck machine{.levels = try_every_level()};
  try {
    machine.isolation = engine.sandbox().level();
  } catch (const SystemError& error) {
    machine.failure = error.cause();
  }
  std::optional<Isolation> strongest;
  for (const LevelTrial& trial : machine.levels) {
    if (!strongest && !trial.obstacle) strongest = trial.level;
  }
  machine.remedies = remedies_for(strongest, Machine::inspect());

  for (const LanguagePtr& language : engine.languages().all()) {
    try {
      machine.languages.push_back({language, find_toolchain(*language, engine.sandbox()).tool});
    } catch (const MissingTool& error) {
      machine.languages.push_back({language, {}, error.fix()});
    }
  }
  return machine;
}

}  // namespace judge
