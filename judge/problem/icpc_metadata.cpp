#include <fmt/core.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/yaml.hpp"
#include "problem/icpc.hpp"

namespace judge::icpc {
namespace {

constexpr std::int64_t kMostMib = 1 << 20;
constexpr double kMostSeconds = 3600;

void check_format(const Yaml& yaml) {
  const Yaml& version = yaml["problem_format_version"];
  const std::string name = version.text_or("legacy");
  if (is_one_of(trim(name), {"2025-09", "2023-07", "2023-07-draft"})) return;
  if (!version) {
    yaml.fail("without problem_format_version this is a legacy package, which is not supported yet",
              "lay it out as version 2025-09, and add problem_format_version: 2025-09");
  }
  version.fail(fmt::format("problem_format_version \"{}\" is not supported", printable_line(name)),
               "lay the package out as version 2025-09, and name that version");
}

void check_type(const Yaml& type) {
  const std::vector<std::string> types = {"pass-fail", "scoring", "interactive", "multi-pass",
                                          "submit-answer"};
  for (const std::string& word : type.words()) {
    if (word == "pass-fail") continue;
    if (is_one_of(word, types)) {
      type.fail(word + " problems are not supported yet", "use a problem of type pass-fail");
    }
    type.fail(fmt::format("unknown type \"{}\"", printable_line(word)), suggest(word, types));
  }
}

void check_keys(const Yaml& yaml, Problem& problem) {
  const std::vector<std::string> known = split_words(
      "problem_format_version type name uuid version credits source license rights_owner keywords "
      "embargo_until languages allow_file_writing constants limits");
  for (const UserError& error : yaml.unknown_keys(known)) problem.faults.push_back({error});

  // To pass over one of these would be to judge by other rules than the setter's.
  for (const Yaml& entry : yaml.entries()) {
    const std::string& key = entry.key();
    const std::string meant = is_one_of(key, known) ? "" : closest(key, known).value_or("");
    const bool decides_verdicts =
        is_one_of(key, {"validation", "validator_flags", "output_validator_args", "grading",
                        "time_limit", "memory", "output"}) ||
        is_one_of(meant, {"type", "limits"});
    if (!decides_verdicts) continue;
    for (Fault& fault : problem.faults) {
      if (contains(fault.error.cause(), '"' + key + '"')) fault.spoils_verdicts = true;
    }
  }
  for (const char* key : {"name", "uuid"}) {
    if (yaml[key]) continue;
    problem.faults.push_back({UserError(yaml.where(), fmt::format("{} is missing", key),
                                        key == std::string_view("uuid")
                                            ? "add one, such as /proc/sys/kernel/random/uuid gives"
                                            : "the format needs it; add it")});
  }
  if (const Yaml& constants = yaml["constants"]; !constants.entries().empty()) {
    constants.fail("constants are not supported yet", "write their values where they are used");
  }
}

void read_margins(const Yaml& margins, Problem& problem) {
  for (const UserError& error : margins.unknown_keys({"ac_to_time_limit", "time_limit_to_tle"})) {
    problem.faults.push_back({error});
  }
  const auto read = [&](const char* key, double& factor) {
    if (margins[key]) factor = margins[key].number(1, 100);
  };
  read("ac_to_time_limit", problem.limits.ac_to_time_limit);
  read("time_limit_to_tle", problem.limits.time_limit_to_tle);
}

void read_limits(const Yaml& yaml, Problem& problem) {
  const Yaml& limits = yaml["limits"];
  const std::vector<UserError> unknown = limits.unknown_keys(
      split_words("time_limit memory output code compilation_time compilation_memory "
                  "validation_time validation_memory validation_output validation_passes "
                  "time_multipliers time_resolution"));
  for (const UserError& error : unknown) problem.faults.push_back({error, true});

  const auto read_mib = [&](const char* key, std::uint64_t& mib) {
    if (limits[key]) mib = limits[key].integer(1, kMostMib, "MiB");
  };
  const auto read_seconds = [&](const char* key, Duration& time) {
    if (limits[key]) time = from_seconds(limits[key].number(0.001, kMostSeconds, "seconds"));
  };
  read_seconds("time_limit", problem.limits.time);
  read_seconds("compilation_time", problem.limits.compilation_time);
  read_mib("compilation_memory", problem.limits.compilation_memory_mib);
  read_seconds("validation_time", problem.limits.validation_time);
  read_seconds("time_resolution", problem.limits.time_resolution);
  read_margins(limits["time_multipliers"], problem);
  read_mib("memory", problem.limits.memory_mib);
  read_mib("output", problem.limits.output_mib);
  read_mib("validation_memory", problem.limits.validation_memory_mib);

  if (limits["time_limit"]) return;
  for (const Fault& fault : problem.faults) {
    if (fault.spoils_verdicts) throw UserError(fault.error);  // likely the misplaced time limit
  }
  (limits ? limits : yaml)
      .fail("time_limit is missing, and inferring it from the solutions is not supported yet",
            "give it in seconds under limits, as in time_limit: 2");
}

std::string describe_source(const Yaml& source) {
  if (source.is_list()) {
    std::vector<std::string> parts;
    for (const Yaml& item : source.items()) parts.push_back(describe_source(item));
    return join(parts, "; ");
  }
  if (!source.is_map()) return source.text_or("");
  const std::string name = source["name"].text_or("");
  return source["url"] ? fmt::format("{} ({})", name, source["url"].text()) : name;
}

}  // namespace

void read_metadata(Problem& problem) {
  const Yaml yaml = Yaml::load(problem.location.description / "problem.yaml");
  check_format(yaml);
  check_type(yaml["type"]);
  check_keys(yaml, problem);
  read_limits(yaml, problem);
  problem.source = describe_source(yaml["source"]);

  if (const Yaml& name = yaml["name"]; name.is_scalar()) {
    problem.names["en"] = name.text();
  } else {
    for (const Yaml& entry : name.entries()) problem.names[entry.key()] = entry.text();
  }
}

}  // namespace judge::icpc
