// problem.yaml, and DOMjudge's .timelimit.

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "setter/export/parts.hpp"
#include "setter/export/uuid.hpp"

namespace judge::packaging {
namespace {

std::string dumped(const Yaml& value) {
  if (!value) return "null";
  if (value.is_scalar()) return yaml_text(value.text());
  Words parts;
  for (const Yaml& child : value.is_map() ? value.entries() : value.items()) {
    parts.push_back((value.is_map() ? yaml_text(child.key()) + ": " : "") + dumped(child));
  }
  return value.is_map() ? '{' + join(parts, ", ") + '}' : '[' + join(parts, ", ") + ']';
}

// Of one person or source, or a list of them.
Words names_in(const Yaml& value) {
  if (!value) return {};
  if (!value.is_list()) return {value.is_map() ? value["name"].text_or("") : value.text()};
  Words names;
  for (const Yaml& item : value.items()) names.push_back(join(names_in(item), ", "));
  return names;
}

class MetadataWriter {
 public:
  explicit MetadataWriter(Draft& draft)
      : draft_(draft),
        problem_(draft.problem),
        checking_(*problem_.checking),
        old_(draft.metadata) {}

  std::string write() {
    draft_.has_legacy_folders() ? describe_legacy() : describe_current();
    set("uuid", yaml_text(old_["uuid"].text_or(uuid_from(problem_.id + '\n' + problem_.name()))));
    if (old_["license"]) set("license", yaml_text(to_lower(old_["license"].text())));
    keep("rights_owner");
    write_limits();
    return text_;
  }

 private:
  void set(std::string_view key, std::string_view value) {
    text_ += fmt::format("{}: {}\n", key, value);
  }
  void keep(const char* key) {
    if (old_[key]) set(key, dumped(old_[key]));
  }
  void leave_out(const std::string& key) { draft_.leave_out("problem.yaml: " + key); }

  void describe_current() {
    set("problem_format_version", draft_.package.version());
    // pass-fail goes without saying, and not every reader takes a list.
    Words types;
    if (problem_.has_scores || !checking_.is_dialogue())
      types.emplace_back(problem_.has_scores ? "scoring" : "pass-fail");
    if (checking_.interactor) types.emplace_back("interactive");
    if (checking_.max_passes > 1) types.emplace_back("multi-pass");
    set("type", types.size() == 1 ? types.front() : '[' + join(types, ", ") + ']');
    text_ += "name:\n";
    for (const auto& [language, title] : draft_.titles)
      set("  " + yaml_text(language), yaml_text(title));
    if (old_["source_url"] && old_["source"].is_scalar()) {
      set("source",
          fmt::format("{{name: {}, url: {}}}", dumped(old_["source"]), dumped(old_["source_url"])));
    } else if (!problem_.source.empty()) {
      set("source", old_["source"] ? dumped(old_["source"]) : yaml_text(problem_.source));
    }
    if (old_["author"] && !old_["credits"]) {
      Words authors;
      for (const std::string& name : split(replace_all(old_["author"].text(), " and ", ","), ',')) {
        if (!trim(name).empty()) authors.emplace_back(trim(name));
      }
      set("credits", "{authors: " + yaml_list(authors) + '}');
    }
    for (const char* key : {"credits", "version", "embargo_until"}) keep(key);
    if (old_["keywords"]) set("keywords", yaml_list(old_["keywords"].words()));
    if (!problem_.languages.empty()) set("languages", yaml_list(problem_.languages));
    if (const auto allowed = problem_.limits.allows_file_writing)
      set("allow_file_writing", *allowed ? "true" : "false");
  }

  void credit_in_legacy() {
    const Yaml& credits = old_["credits"];
    const Words authors =
        names_in(credits.is_map() ? credits["authors"] : (credits ? credits : old_["author"]));
    if (!authors.empty()) set("author", yaml_text(join(authors, ", ")));
    if (credits.is_map()) {
      for (const Yaml& role : credits.entries()) {
        if (role.key() != "authors") leave_out("credits." + role.key());
      }
    }
    const Yaml& source = old_["source"];
    if (problem_.source.empty()) return;
    set("source", yaml_text(source.is_map() ? source["name"].text_or("") : problem_.source));
    if (const Yaml& url = source.is_map() ? source["url"] : old_["source_url"]) {
      set("source_url", dumped(url));
    }
  }

  void describe_legacy() {
    if (!problem_.languages.empty())
      draft_.refuse(msg("the format {} cannot express a choice of languages", draft_.version()));
    if (problem_.has_scores) set("type", "scoring");
    const auto english = draft_.titles.find("en");
    set("name",
        yaml_text((english == draft_.titles.end() ? draft_.titles.begin() : english)->second));
    credit_in_legacy();
    if (old_["keywords"]) set("keywords", yaml_text(join(old_["keywords"].words(), " ")));
    for (const char* key : {"version", "embargo_until", "allow_file_writing"}) {
      if (old_[key]) leave_out(key);
    }
    const bool requires_scores = std::ranges::any_of(problem_.tests, [](const TestCase& test) {
      return test.scoring.given == TestScoring::Given::required;
    });
    // DOMjudge compares `validation` whole, and splits `type` at its blanks.
    const bool has_passes = checking_.max_passes > 1;
    if (has_passes && checking_.interactor) set("type", "pass-fail multi-pass");
    if (!checking_.is_default()) {
      set("validation", fmt::format("custom{}{}",
                                    checking_.interactor ? " interactive"
                                    : has_passes         ? " multi-pass"
                                                         : "",
                                    requires_scores ? " score" : ""));
    }
    if (!draft_.shared_flags.empty())
      set("validator_flags", yaml_text(join(draft_.shared_flags, " ")));
    if (!problem_.has_scores) return;
    const Yaml& shown = old_["grading"]["show_test_data_groups"];
    set("grading", fmt::format("{{objective: {}, show_test_data_groups: {}}}",
                               problem_.lower_score_is_better ? "min" : "max",
                               shown ? shown.boolean() : problem_.format != Format::legacy));
  }

  void write_time_limit() {
    const ProblemLimits& limits = problem_.limits;
    const double seconds = to_seconds(limits.time);
    draft_.add(".timelimit", fmt::format("{}\n", seconds));
    if (draft_.has_legacy_folders()) {
      if (draft_.is_for(Target::kattis))
        draft_.note(".timelimit",
                    msg("Kattis infers its own time limit from the accepted solutions"));
      set("  time_multiplier", fmt::format("{}", limits.ac_to_time_limit));
      set("  time_safety_margin", fmt::format("{}", limits.time_limit_to_tle));
      return;
    }
    set("  time_limit", fmt::format("{}", seconds));
    const bool is_multiple = limits.time % limits.time_resolution == Duration();
    set("  time_resolution",
        fmt::format("{}", is_multiple ? to_seconds(limits.time_resolution) : seconds));
    // 2025-09 enforces the margins that the other formats only advise.
    set("  time_multipliers",
        fmt::format("{{ac_to_time_limit: {}, time_limit_to_tle: {}}}",
                    limits.margins_are_advice ? 1 : limits.ac_to_time_limit,
                    limits.margins_are_advice ? 1 : limits.time_limit_to_tle));
  }

  // judge makes room for any answer, but other judges hold a solution to the stated limit.
  std::uint64_t output_mib() {
    std::uint64_t largest = 0;
    for (const TestCase& test : problem_.tests) largest = std::max(largest, test.answer.size());
    if (largest <= problem_.limits.output_mib * kMiB) return problem_.limits.output_mib;
    const std::uint64_t raised = (2 * largest + kMiB - 1) / kMiB;
    draft_.note("problem.yaml: limits.output",
                msg("raised to {} MiB, twice the largest answer", raised));
    return raised;
  }

  void write_limits() {
    text_ += "limits:\n";
    write_time_limit();
    set("  memory", std::to_string(problem_.limits.memory_mib));
    set("  output", std::to_string(output_mib()));
    for (const std::string key : {"code", "compilation_time", "compilation_memory",
                                  "validation_time", "validation_memory", "validation_output"}) {
      if (const Yaml& value = old_["limits"][key]) set("  " + key, value.text());
    }
    if (checking_.max_passes > 1) set("  validation_passes", std::to_string(checking_.max_passes));
  }

  Draft& draft_;
  const Problem& problem_;
  const Checking& checking_;
  const Yaml& old_;
  std::string text_;
};

}  // namespace

void add_metadata(Draft& draft) {
  std::string text = MetadataWriter(draft).write();
  draft.add("problem.yaml", std::move(text));
}

}  // namespace judge::packaging
