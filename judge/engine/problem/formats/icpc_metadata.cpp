#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/problem/formats/icpc.hpp"

namespace judge::icpc {
namespace {

constexpr std::int64_t kMaxMib = 1 << 20;
constexpr double kMaxSeconds = 3600;
constexpr Duration kTimeLimitGuess = std::chrono::seconds(10);

Format format_of(const Yaml& version) {
  const std::string name(trim(version.text_or("legacy")));
  if (is_one_of(name, {"2025-09", "2025-09-draft", "2023-07", "2023-07-draft", "draft"}))
    return Format::icpc;
  if (is_one_of(name, {"legacy", "legacy-icpc"})) return Format::legacy;
  version.fail(msg("problem_format_version \"{}\" is not supported", printable_line(name)),
               msg("write 2025-09 or legacy"));
}

void read_type(const Yaml& type, Problem& problem, Metadata& metadata) {
  const std::vector<std::string> types = {"pass-fail", "scoring", "interactive", "multi-pass",
                                          "submit-answer"};
  const std::vector<std::string> words = type.words();
  for (const std::string& word : words) {
    if (is_one_of(word, types)) continue;
    type.fail(msg("unknown type \"{}\"", printable_line(word)), suggest(word, types));
  }
  if (is_one_of("submit-answer", words)) {
    throw Unsupported(type.where(), msg("submit-answer problems are not supported"),
                      msg("judge takes programs, not their outputs"));
  }
  if (type.is_scalar() && words.size() > 1) {
    problem.add_warning({type.where(), msg("several types stand in one text"),
                         msg("write a list: [{}]", join(words, ", "))});
  }
  for (const std::string& word : types) {
    if (std::ranges::count(words, word) > 1)
      problem.add_error({type.where(), msg("{} is listed twice", word), msg("keep one")});
  }
  problem.has_scores = is_one_of("scoring", words);
  if (problem.has_scores && is_one_of("pass-fail", words)) {
    type.fail(msg("a problem cannot be both pass-fail and scoring"), msg("keep one"));
  }
  metadata.is_interactive = is_one_of("interactive", words);
  if (is_one_of("multi-pass", words)) metadata.checking.max_passes = 2;
}

void read_legacy_grading(const Yaml& grading, Problem& problem, Metadata& metadata) {
  const std::vector<std::string> old_keys = {"accept_score", "reject_score", "range", "on_reject"};
  for (const UserError& error : grading.unknown_keys(
           split_words("objective show_test_data_groups " + join(old_keys, " ")))) {
    problem.faults.push_back({error, problem.has_scores});
  }
  const std::string objective = to_lower(grading["objective"].text_or("max"));
  if (!is_one_of(objective, {"min", "max"})) {
    grading["objective"].fail(msg("{} cannot be \"{}\"", "objective", printable_line(objective)),
                              suggest(objective, {"min", "max"}));
  }
  problem.lower_score_is_better |= objective == "min";
  metadata.old_grading = grading;
  for (const std::string& key : old_keys) {
    if (!grading[key]) continue;
    problem.add_warning({grading[key].where(),
                         msg("{} is outdated here, and overrides every testdata.yaml", key),
                         msg("move it to data/testdata.yaml")});
  }
}

// multi-pass is DOMjudge's addition.
void read_legacy_validation(const Yaml& yaml, Problem& problem, Metadata& metadata) {
  const std::vector<std::string> known = {"default", "custom", "interactive", "score",
                                          "multi-pass"};
  const std::vector<std::string> words = yaml["validation"].words();
  for (const std::string& word : words) {
    if (is_one_of(word, known)) continue;
    yaml["validation"].fail(msg("unknown validation \"{}\"", printable_line(word)),
                            suggest(word, known));
  }
  metadata.is_interactive |= is_one_of("interactive", words);
  if (is_one_of("multi-pass", words)) metadata.checking.max_passes = 2;
  metadata.validator_gives_scores = is_one_of("score", words);
  metadata.has_custom_validator =
      is_one_of("custom", words) || metadata.is_interactive || metadata.checking.max_passes > 1;
  metadata.validator_flags = yaml["validator_flags"].words();
  if (metadata.validator_gives_scores && !problem.has_scores) {
    problem.add_warning({yaml["validation"].where(),
                         msg("the validator's scores count only in a scoring problem"),
                         msg("remove it, or give the problem type: scoring")});
  }
  for (const char* key : {"grading", "scoring"}) {
    if (yaml[key]) read_legacy_grading(yaml[key], problem, metadata);
  }
}

void check_keys(const Yaml& yaml, Problem& problem) {
  const bool is_legacy = problem.format == Format::legacy;
  const std::vector<std::string> known = split_words(
      std::string("problem_format_version type name uuid source source_url license rights_owner "
                  "keywords limits languages ") +
      (is_legacy ? "author validation validator_flags grading scoring"
                 : "version credits embargo_until allow_file_writing constants"));
  for (const Yaml& entry : yaml.entries()) {
    const std::string& key = entry.key();
    if (is_one_of(key, known)) continue;
    // To pass over one of these would be to judge by other rules than the setter's.
    const bool decides_verdicts =
        is_one_of(key, {"validation", "validator_flags", "output_validator_args", "grading",
                        "time_limit", "memory", "output", "constants"}) ||
        is_one_of(closest(key, known).value_or(""),
                  {"type", "limits", "validation", "validator_flags", "problem_format_version"});
    problem.faults.push_back({entry.as_unknown_key(known), decides_verdicts});
  }
  if (is_legacy) return;
  if (yaml["source_url"]) {
    problem.add_warning({yaml["source_url"].where(), msg("source_url belongs to the legacy format"),
                         msg("write source: {{name: ..., url: ...}}")});
  }
  if (!yaml["uuid"]) {
    problem.add_error({yaml.where(), msg("{} is missing", "uuid"),
                       msg("add one, such as /proc/sys/kernel/random/uuid gives")});
  }
}

void read_margins(const Yaml& limits, Problem& problem) {
  const auto read = [&](const Yaml& value, double& factor) {
    if (value) factor = value.number(1, 100);
  };
  ProblemLimits& own = problem.limits;
  if (problem.format == Format::legacy) {
    own.ac_to_time_limit = 5;
    own.time_limit_to_tle = 2;
    own.margins_are_advice = true;
    read(limits["time_multiplier"], own.ac_to_time_limit);
    read(limits["time_safety_margin"], own.time_limit_to_tle);
    return;
  }
  const Yaml& margins = limits["time_multipliers"];
  for (const UserError& error : margins.unknown_keys({"ac_to_time_limit", "time_limit_to_tle"})) {
    problem.faults.push_back({error});
  }
  read(margins["ac_to_time_limit"], own.ac_to_time_limit);
  read(margins["time_limit_to_tle"], own.time_limit_to_tle);
}

void read_limits(const Yaml& limits, Problem& problem, Checking& checking) {
  const std::vector<UserError> unknown = limits.unknown_keys(split_words(
      std::string("time_limit memory output code compilation_time compilation_memory "
                  "validation_time validation_memory validation_output validation_passes ") +
      (problem.format == Format::legacy ? "time_multiplier time_safety_margin"
                                        : "time_multipliers time_resolution")));
  for (const UserError& error : unknown) problem.faults.push_back({error, true});

  const auto read_mib = [&](const char* key, std::uint64_t& mib) {
    if (limits[key]) mib = limits[key].integer(1, kMaxMib, Yaml::Unit::mib);
  };
  const auto read_seconds = [&](const char* key, Duration& time) {
    if (limits[key])
      time = from_seconds(limits[key].number(0.001, kMaxSeconds, Yaml::Unit::seconds));
  };
  ProblemLimits& own = problem.limits;
  own.time = kTimeLimitGuess;
  own.time_is_unknown = !limits["time_limit"];
  read_seconds("time_limit", own.time);
  read_seconds("compilation_time", own.compilation_time);
  read_seconds("validation_time", own.validation_time);
  read_seconds("time_resolution", own.time_resolution);
  read_margins(limits, problem);
  read_mib("memory", own.memory_mib);
  read_mib("output", own.output_mib);
  read_mib("compilation_memory", own.compilation_memory_mib);
  read_mib("validation_memory", own.validation_memory_mib);
  read_mib("validation_output", checking.output_mib);
  if (limits["code"]) own.code_kib = limits["code"].integer(1, kMaxMib, Yaml::Unit::kib);
  if (limits["validation_passes"] && checking.max_passes > 1) {
    checking.max_passes = limits["validation_passes"].integer(2, 10'000);
  } else if (const Yaml& passes = limits["validation_passes"]) {
    problem.add_warning({passes.where(),
                         msg("validation_passes applies to a multi-pass problem alone"),
                         msg("remove it, or add multi-pass to the problem's type")});
  }
  checking.time = own.validation_time;
  checking.memory_mib = own.validation_memory_mib;
}

Constants constants_in(const Yaml& map, Problem& problem) {
  constexpr std::size_t kMaxValueLength = 1024;
  Constants constants;
  const auto add = [&](const std::string& key, const Yaml& value) {
    if (value.text().size() > kMaxValueLength)
      value.fail(msg("a constant is over 1 KiB"), msg("shorten it"));
    constants[key] = value.text();
  };
  for (const Yaml& constant : map.entries()) {
    const std::string& name = constant.key();
    if (name.empty() || is_digit(name.front()) || !std::ranges::all_of(name, is_word_character)) {
      problem.add_error({constant.where(),
                         msg("\"{}\" cannot be a constant's name", printable_line(name)),
                         msg("use a-z, A-Z, 0-9 and _, and start with no digit")});
    }
    const Yaml& value = constant.is_map() ? constant.required("value", "100") : constant;
    add(constant.key(), value);
    add(constant.key() + ".value", value);
    if (!constant.is_map()) continue;
    for (const Yaml& variant : constant.entries())
      add(constant.key() + "." + variant.key(), variant);
  }
  return constants;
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

Metadata read_metadata(const Yaml& yaml, Problem& problem) {
  Metadata metadata;
  metadata.checking.location = problem.location;
  problem.format = format_of(yaml["problem_format_version"]);
  metadata.is_draft = yaml["problem_format_version"].text_or("").starts_with("2023-07");
  read_type(yaml["type"], problem, metadata);
  check_keys(yaml, problem);
  if (problem.format == Format::legacy) {
    read_legacy_validation(yaml, problem, metadata);
  } else {
    metadata.checking.constants = constants_in(yaml["constants"], problem);
    if (const Yaml& allowed = yaml["allow_file_writing"])
      problem.limits.allows_file_writing = allowed.boolean();
  }
  if (problem.has_scores) {
    problem.grading =
        problem.format == Format::legacy ? Grading::grader_rules : Grading::score_rules;
  }
  read_limits(yaml["limits"], problem, metadata.checking);
  problem.source = describe_source(yaml["source"]);
  problem.languages = yaml["languages"].words();
  if (is_one_of("all", problem.languages)) problem.languages.clear();

  if (const Yaml& name = yaml["name"]; name.is_scalar()) {
    problem.names["en"] = name.text();
  } else {
    for (const Yaml& entry : name.entries()) problem.names[entry.key()] = entry.text();
  }
  return metadata;
}

}  // namespace judge::icpc
