#include "contestant/add/own_programs.hpp"

#include "engine/derive/references.hpp"
#include "engine/grading/wording.hpp"
#include "engine/judging/prepare.hpp"
#include "engine/problem/programs.hpp"

namespace judge {

OwnPrograms::OwnPrograms(Engine& engine, const Paths& paths,
                         const std::optional<ProblemLocation>& problem) {
  const auto take = [&](const std::string& role, const fs::path& path) -> std::string {
    if (path.empty()) return "";
    Source source =
        role == "reference"
            ? read_program(path, engine.languages())
            : read_package_program({resolved(path)},
                                   {.location = problem.value_or(
                                        ProblemLocation::of_package(resolved(path).parent_path()))},
                                   engine.languages());
    engine.library().add_to(source, path);
    if (const Build build = engine.compiler().build(source); !build.program) {
      throw compile_error(display_path(path), build);
    }
    const std::string folder = "programs/" + role;
    files_[folder] = source.files;
    return is_folder(path) ? folder : folder + '/' + source.main_file;
  };
  settings_.reference = take("reference", paths.reference);
  settings_.generator = take("generator", paths.generator);
  settings_.checker = take("checker", paths.checker);
}

void OwnPrograms::write(const fs::path& folder, JudgeSettings& settings) const {
  for (const auto& [place, files] : files_) {
    fs::remove_all(folder / place);
    for (const auto& [name, content] : files) write_file(folder / place / name, content.text());
  }
  settings.override_with(settings_);
}

Message doubt_about_programs(Engine& engine, const Problem& problem) {
  const auto ready = prepare(engine, problem, {.scope = Scope::as_given});
  References references(engine, ready->problem());
  for (TestCase test : ready->problem().tests) {
    if (const auto objection = references.settle(test, true, 1, 0)) {
      return msg(
          "{}; if the problem has several right answers, give it a --checker or a --tolerance",
          objection->error.summary());
    }
  }
  return {};
}

}  // namespace judge
