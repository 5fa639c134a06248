#include "problem/judge_settings.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/yaml.hpp"

namespace judge {
namespace {

Allowances allowances_in(const Yaml& value) {
  const std::string name = to_lower(value.text_or("none"));
  if (name == "none") return Allowances::none;
  if (name == "baekjoon") return Allowances::baekjoon;
  value.fail(fmt::format("there are no allowances called \"{}\"", printable_line(name)),
             suggest(name, {"baekjoon", "none"}));
}

}  // namespace

void read_judge_settings(Problem& problem) {
  const fs::path file = problem.location.description / "judge.yaml";
  if (!is_file(file)) return;
  try {
    const Yaml yaml = Yaml::load(file);
    yaml.check_version(1);
    yaml.allow_only({"version", "allowances"});
    problem.allowances = allowances_in(yaml["allowances"]);
  } catch (const UserError& error) {
    problem.faults.push_back({.error = error, .spoils_verdicts = true});
  }
}

}  // namespace judge
