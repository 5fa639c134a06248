#include "engine/problem/judge_settings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/yaml.hpp"
#include "engine/problem/formats/readers.hpp"
#include "engine/problem/test_points.hpp"

namespace judge {
namespace {

using Words = std::vector<std::string>;

Words keys_of_plain_folders() {
  return {"name",      "source",    "time_limit", "memory_limit", "compare",
          "tolerance", "reference", "generator",  "checker",      "points"};
}

Allowances allowances_in(const Yaml& value) {
  const std::string name = to_lower(value.text_or("none"));
  if (name == "none") return Allowances::none;
  if (name == "baekjoon") return Allowances::baekjoon;
  value.fail(msg("there are no allowances called \"{}\"", printable_line(name)),
             suggest(name, {"baekjoon", "none"}));
}

JudgeSettings settings_in(const Yaml& yaml) {
  yaml.check_version(1);
  Words keys = keys_of_plain_folders();
  keys.insert(keys.begin(), {"version", "allowances"});
  yaml.allow_only(keys);

  JudgeSettings settings{.name = yaml["name"].text_or(""),
                         .source = yaml["source"].text_or(""),
                         .compare = to_lower(yaml["compare"].text_or("")),
                         .reference = yaml["reference"].text_or(""),
                         .generator = yaml["generator"].text_or(""),
                         .checker = yaml["checker"].text_or("")};
  if (yaml["allowances"]) settings.allowances = allowances_in(yaml["allowances"]);
  if (const Yaml& value = yaml["time_limit"]) {
    settings.time = from_seconds(value.number(0.001, 3600, Yaml::Unit::seconds));
  }
  if (const Yaml& value = yaml["memory_limit"]) {
    settings.memory_mib = value.integer(1, 1 << 20, Yaml::Unit::whole_mib);
  }
  if (const Yaml& value = yaml["tolerance"]) settings.tolerance = value.number(0, 1);
  if (!settings.compare.empty() && !is_one_of(settings.compare, comparison_names())) {
    yaml["compare"].fail(msg("compare cannot be \"{}\"", printable_line(settings.compare)),
                         suggest(settings.compare, comparison_names()));
  }
  return settings;
}

// Each of the two settings replaces the default validator's flags of its own kind.
void set_flags(Words& flags, const JudgeSettings& settings) {
  Words kept;
  for (std::size_t i = 0; i < flags.size(); ++i) {
    const bool is_about_text = is_one_of(flags[i], {"case_sensitive", "space_change_sensitive",
                                                    "line_by_line", "line_end_is_space"});
    if (settings.tolerance && flags[i].starts_with("float_")) {
      ++i;
    } else if (settings.compare.empty() || !is_about_text) {
      kept.push_back(flags[i]);
    }
  }
  if (settings.compare == "lines") kept.insert(kept.end(), {"case_sensitive", "line_by_line"});
  if (settings.compare == "exact") {
    kept.insert(kept.end(), {"case_sensitive", "space_change_sensitive"});
  }
  if (settings.tolerance) {
    kept.insert(kept.end(), {"float_tolerance", fmt::format("{}", *settings.tolerance)});
  }
  flags = std::move(kept);
}

fs::path program_named_by(const Yaml& value, const Problem& problem) {
  fs::path path = (problem.location.description / value.text()).lexically_normal();
  if (!stays_inside(path, problem.location) || (!is_file(path) && !is_folder(path))) {
    value.fail(msg("there is no program {} in the problem's folder", printable_line(value.text())),
               msg("put it there, or remove this line"));
  }
  return path;
}

void set_programs(Problem& problem, const Yaml& yaml) {
  if (const Yaml& value = yaml["reference"]) {
    problem.solutions = {{.name = value.text(),
                          .category = "accepted",
                          .path = program_named_by(value, problem),
                          .permitted = {Verdict::accepted},
                          .has_expectation = true}};
  }
  if (const Yaml& value = yaml["generator"])
    problem.generators = {{program_named_by(value, problem)}};
  if (const Yaml& value = yaml["checker"]) {
    Checking checking = *problem.checking;
    checking.checkers = {{program_named_by(value, problem)}};
    problem.checking = std::make_shared<const Checking>(std::move(checking));
    for (TestCase& test : problem.tests) test.checking = problem.checking;
  }
}

std::string yaml_text(std::string_view text) {
  return '\'' + replace_all(printable_line(text, 500), "'", "''") + '\'';
}

}  // namespace

void JudgeSettings::override_with(const JudgeSettings& other) {
  if (!other.name.empty()) name = other.name;
  if (!other.source.empty()) source = other.source;
  if (other.allowances) allowances = other.allowances;
  if (other.time) time = other.time;
  if (other.memory_mib) memory_mib = other.memory_mib;
  if (!other.compare.empty()) compare = other.compare;
  if (other.tolerance) tolerance = other.tolerance;
  if (!other.reference.empty()) reference = other.reference;
  if (!other.generator.empty()) generator = other.generator;
  if (!other.checker.empty()) checker = other.checker;
}

Words comparison_names() {
  return {"tokens", "lines", "exact"};
}

void read_judge_settings(Problem& problem) {
  const fs::path file = problem.location.description / "judge.yaml";
  if (!is_file(file)) return;
  try {
    const Yaml yaml = Yaml::load(file);
    problem.check_encoding(yaml);
    const JudgeSettings settings = settings_in(yaml);
    for (const std::string& key : keys_of_plain_folders()) {
      if (yaml[key] && problem.format != Format::plain) {
        yaml[key].fail(msg("{} is only for a plain folder of tests", key),
                       msg("remove it, and set it in the package's own description"));
      }
    }
    problem.allowances = settings.allowances.value_or(problem.allowances);
    if (!settings.name.empty()) problem.names["en"] = settings.name;
    if (!settings.source.empty()) problem.source = settings.source;
    problem.limits.time = settings.time.value_or(problem.limits.time);
    problem.limits.memory_mib = settings.memory_mib.value_or(problem.limits.memory_mib);
    set_programs(problem, yaml);
    if (yaml["points"]) give_points(problem, yaml["points"]);
    set_comparison(problem, settings);
  } catch (const UserError& error) {
    problem.faults.push_back({.error = error, .spoils_verdicts = true});
  }
}

JudgeSettings saved_judge_settings(const fs::path& folder) {
  const fs::path file = folder / "judge.yaml";
  return is_file(file) ? settings_in(Yaml::load(file)) : JudgeSettings();
}

void set_comparison(Problem& problem, const JudgeSettings& settings) {
  if (settings.compare.empty() && !settings.tolerance) return;
  if (!problem.checking->is_default()) {
    throw UserError(display_path(problem.location.description),
                    msg("has a checker of its own, which alone decides what output is right"),
                    msg("leave out --compare and --tolerance"));
  }
  for (TestCase& test : problem.tests) set_flags(test.output_validator_args, settings);
  for (TestGroup& group : problem.root_group.groups) {
    set_flags(group.output_validator_args, settings);
  }
}

fs::path save_judge_settings(const fs::path& folder, const JudgeSettings& settings) {
  fs::path file = folder / "judge.yaml";
  Words lines;
  if (is_file(file)) lines = split_lines(decode_text(read_file(file)).text);
  const auto key_of = [](const std::string& line) {
    return std::string(trim_end(line.substr(0, line.find(':'))));
  };
  const auto set = [&](const std::string& key, const std::string& value) {
    auto line = std::ranges::find(lines, key, key_of);
    if (line == lines.end()) line = lines.emplace(line);
    *line = key + ": " + value;
  };
  if (!is_file(file)) set("version", "1");
  if (!settings.name.empty()) set("name", yaml_text(settings.name));
  if (!settings.source.empty()) set("source", yaml_text(settings.source));
  if (settings.time) set("time_limit", fmt::format("{}", to_seconds(*settings.time)));
  if (settings.memory_mib) set("memory_limit", std::to_string(*settings.memory_mib));
  if (!settings.compare.empty()) set("compare", settings.compare);
  if (settings.tolerance) set("tolerance", fmt::format("{}", *settings.tolerance));
  if (settings.allowances) {
    set("allowances", settings.allowances == Allowances::baekjoon ? "baekjoon" : "none");
  }
  if (!settings.reference.empty()) set("reference", yaml_text(settings.reference));
  if (!settings.generator.empty()) set("generator", yaml_text(settings.generator));
  if (!settings.checker.empty()) {
    set("checker", yaml_text(settings.checker));
    std::erase_if(lines, [&](const auto& line) {
      return is_one_of(key_of(line), {"compare", "tolerance"});
    });
  }
  const std::string text = join(lines, "\n") + '\n';
  settings_in(Yaml::parse(text, display_path(file)));  // never write what cannot be read back
  write_file(file, text);
  return file;
}

}  // namespace judge
