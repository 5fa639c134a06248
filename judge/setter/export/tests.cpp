// The folder data/: the tests, and the settings of their groups.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <span>

#include "base/text.hpp"
#include "base/whole_file.hpp"
#include "engine/grading/test_bytes.hpp"
#include "engine/problem/test_scoring.hpp"
#include "setter/export/parts.hpp"

namespace judge::packaging {
namespace {

using Aggregation = ScoreRule::Aggregation;

std::span<TestCase> tests_of(Problem& problem, const TestGroup& group) {
  return std::span(problem.tests).subspan(group.first_test, group.end_test - group.first_test);
}

std::string numbered(std::size_t number, std::size_t count, const std::string& name) {
  return fmt::format("{:0{}}-{}", number, std::to_string(count).size(),
                     portable_path(replace_all(name.substr(name.find('/') + 1), "/", "-")));
}

// The format judges in the order of the names, where a plain folder puts 2 before 10.
void arrange_plain_tests(Draft& draft) {
  Problem& problem = draft.problem;
  if (problem.tests.back().is_sample()) {
    for (TestCase test : problem.samples()) {
      test.name = "secret/" + test.name.substr(test.name.find('/') + 1);
      problem.tests.push_back(test);
    }
    problem.root_group.end_test = problem.root_group.groups[1].end_test = problem.tests.size();
    draft.note("data/secret", msg("repeats the samples, since the format needs a secret test"));
  }
  for (const TestGroup& group : problem.root_group.groups) {
    const std::span<TestCase> tests = tests_of(problem, group);
    const auto is_fit = [](const TestCase& test) {
      return portable_path(test.name) == test.name && std::ranges::count(test.name, '/') == 1;
    };
    if (std::ranges::is_sorted(tests, {}, &TestCase::name) && std::ranges::all_of(tests, is_fit)) {
      continue;
    }
    for (std::size_t i = 0; i < tests.size(); ++i) {
      tests[i].name = group.name + '/' + numbered(i + 1, tests.size(), tests[i].name);
    }
    draft.note("data/" + group.name, msg("the tests are numbered, to keep their order"));
  }
}

// A sum group shares its points equally, so one of Polygon's is cut where the points change.
std::vector<TestGroup> evenly_scored_parts(const Problem& problem, const TestGroup& group) {
  if (group.score_rule.value_or(ScoreRule()).aggregation != Aggregation::sum) return {group};
  std::vector<TestGroup> parts;
  for (std::size_t i = group.first_test; i < group.end_test; ++i) {
    const double points = problem.tests[i].scoring.accepted;
    if (parts.empty() || points != problem.tests[i - 1].scoring.accepted) {
      parts.emplace_back(group).first_test = i;
    }
    TestGroup& part = parts.back();
    part.end_test = i + 1;
    ScoreRule rule = group.score_rule.value_or(ScoreRule());
    rule.max_score = points * static_cast<double>(part.end_test - part.first_test);
    part.score_rule = rule;
  }
  return parts;
}

void arrange_polygon_groups(Problem& problem) {
  std::vector<TestGroup> parts;
  for (const TestGroup& group : problem.secret_group().groups) {
    std::ranges::move(evenly_scored_parts(problem, group), std::back_inserter(parts));
  }
  std::map<std::string, Words> new_names;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    TestGroup& part = parts[i];
    ScoreRule rule = part.score_rule.value_or(ScoreRule());
    Words required;
    for (const std::string& name : rule.require_pass) {
      std::ranges::copy(new_names[name], std::back_inserter(required));
    }
    rule.require_pass = required;
    part.score_rule = rule;
    const std::string name = "secret/" + numbered(i + 1, parts.size(), part.name);
    new_names[part.name].push_back(name);
    part.name = name;
    for (TestCase& test : tests_of(problem, part)) {
      test.name = name / fs::path(test.name).filename();
      if (rule.aggregation == Aggregation::pass_fail) test.output_validator_args.clear();
    }
  }
  problem.root_group.groups[1].groups = parts;
}

class TestWriter {
 public:
  explicit TestWriter(Draft& draft) : draft_(draft), problem_(draft.problem) {}

  void write() {
    refuse_own_flags();
    for (const TestCase& test : problem_.tests) add_test(test);
    if (draft_.is_legacy()) {
      write_legacy();
    } else {
      write_current();
    }
    for (const auto& [name, text] : settings_) {
      if (!text.empty()) draft_.add(name, text);
    }
  }

 private:
  void refuse_own_flags() const {
    for (const TestCase& test : problem_.tests) {
      if (!problem_.checking->is_default() ||
          !is_one_of("line_by_line", test.output_validator_args))
        continue;
      draft_.refuse(msg("the format {} cannot express a comparison line by line", draft_.version()),
                    msg("set compare to tokens or exact in judge.yaml"));
    }
  }

  void add_test(const TestCase& test) {
    const std::string stem = "data/" + test.name;
    PackageFiles& files = draft_.package.files;
    files[stem + ".in"] = {test.input};
    files[stem + ".ans"] = {test.answer};
    for (const auto& [name, content] : test.files)
      files[fs::path(stem + ".files") / name] = {content};
    if (!test.is_sample() || problem_.checking->is_dialogue()) return;
    for (const char* extension : {".in", ".ans"}) {
      draft_.package.samples[test.name.substr(test.name.find('/') + 1) + extension] =
          files[stem + extension];
    }
  }

  // Pictures, hints and sample dialogues.
  void add_companions() {
    if (!draft_.comes_from_icpc()) return;
    const bool keeps_format = problem_.format == draft_.package.format;
    std::set<std::string> left_out;
    for (const std::string top : {"sample", "secret"}) {
      for (const fs::path& file : list_files_below(problem_.location.tests / top)) {
        const fs::path from = problem_.location.tests / top / file;
        const std::string name = "data" / (top / file);
        const std::string extension = to_lower(file.extension().native());
        if (draft_.package.files.contains(name) || is_one_of(extension, {".in", ".ans"})) continue;
        if (!draft_.may_copy(from)) continue;
        if (extension == ".yaml") {
          keep_remarks(from, name, left_out);
        } else if (keeps_format ||
                   is_one_of(extension, {".png", ".jpg", ".jpeg", ".svg", ".interaction"})) {
          draft_.copy(from, name);
          if (top == "sample" && extension == ".interaction") {
            draft_.package.samples[file] = {Blob::of_file(from)};
          }
        } else if (!draft_.is_legacy() && is_one_of(extension, {".hint", ".desc"})) {
          settings_[fs::path(name).replace_extension(".yaml")] +=
              (extension == ".hint" ? "hint: " : "description: ") + yaml_text(read_file(from)) +
              '\n';
        } else {
          left_out.insert('*' + extension);
        }
      }
    }
    for (const std::string& kind : left_out) {
      draft_.leave_out("data: " + kind);
    }
  }

  void keep_remarks(const fs::path& file, const std::string& name,
                    std::set<std::string>& left_out) {
    const std::string text = read_whole_file(file, Yaml::kMaxFileBytes);
    const std::string where = display_path(file);
    const Yaml yaml = Yaml::parse(with_constants(text, problem_.checking->constants, where), where);
    if (!yaml.is_map()) return;
    for (const Yaml& entry : yaml.entries()) {
      const std::string& key = entry.key();
      const bool is_text = key == "hint" || key == "description";
      if (!entry || (!is_text && key != "full_feedback" && !key.ends_with("visualizer_args")))
        continue;
      if (draft_.is_legacy() || file.filename() == "testdata.yaml") {
        left_out.insert(key);
        continue;
      }
      const std::string value = is_text                  ? yaml_text(entry.text())
                                : key == "full_feedback" ? fmt::format("{}", entry.boolean())
                                                         : yaml_list(entry.words());
      settings_[name] += fmt::format("{}: {}\n", key, value);
    }
  }

  static std::string input_args_of(const TestCase& test) {
    const InputValidatorArgs& args = test.input_validator_args;
    if (args.empty()) return "[]";
    if (args.contains("")) return yaml_list(args.at(""));
    Words entries;
    for (const auto& [name, words] : args)
      entries.push_back(yaml_text(name) + ": " + yaml_list(words));
    return '{' + join(entries, ", ") + '}';
  }

  static std::string differences(const TestCase& test, const TestCase& inherited) {
    std::string text;
    if (test.arguments != inherited.arguments) text += "args: " + yaml_list(test.arguments) + '\n';
    if (input_args_of(test) != input_args_of(inherited)) {
      text += "input_validator_args: " + input_args_of(test) + '\n';
    }
    if (test.output_validator_args != inherited.output_validator_args) {
      text += "output_validator_args: " + yaml_list(test.output_validator_args) + '\n';
    }
    return text;
  }

  std::string score_settings(const TestGroup& group) const {
    if (problem_.grading != Grading::score_rules || !group.score_rule) return {};
    const ScoreRule& rule = *group.score_rule;
    std::optional<double> max_score = rule.max_score;
    if (rule.points_per_test && scored_groups_of(group).empty() &&
        rule.aggregation != Aggregation::pass_fail) {
      const std::size_t shares =
          rule.aggregation == Aggregation::sum ? group.end_test - group.first_test : 1;
      max_score = *rule.points_per_test * static_cast<double>(shares);
    }
    if (max_score && std::abs(*max_score - std::round(*max_score)) > 1e-9) {
      draft_.refuse(
          msg("the format {} cannot express the {} points of {}, which are no whole number",
              draft_.version(), *max_score, group.name));
    }
    std::string text =
        fmt::format("max_score: {}\nscore_aggregation: {}\n",
                    max_score ? std::to_string(std::llround(*max_score)) : "unbounded",
                    rule.aggregation == Aggregation::sum   ? "sum"
                    : rule.aggregation == Aggregation::min ? "min"
                                                           : "pass-fail");
    if (!rule.require_pass.empty()) text += "require_pass: " + yaml_list(rule.require_pass) + '\n';
    return text;
  }

  // The specification does not say that groups inherit, so each states its own arguments.
  void write_group(const TestGroup& group) {
    std::string& text = settings_["data/" + group.name + "/test_group.yaml"];
    text += score_settings(group);
    const std::span<TestCase> tests = tests_of(problem_, group);
    if (const auto children = scored_groups_of(group); problem_.has_scores && !children.empty()) {
      for (const TestGroup* child : children) write_group(*child);
    } else if (!tests.empty()) {
      text += differences(tests.front(), {});
      for (const TestCase& test : tests) {
        settings_["data/" + test.name + ".yaml"] += differences(test, tests.front());
      }
    }
  }

  void write_current() {
    for (const TestGroup& group : problem_.root_group.groups) write_group(group);
    add_companions();
    for (const InvalidInput& invalid : problem_.invalid_inputs) {
      draft_.package.files["data/" + invalid.name + ".in"] = {invalid.input};
    }
    for (const ExampleOutput& example : problem_.example_outputs) {
      TestCase test = example.test;
      Spool spool;
      settle_bytes(test, spool);
      add_test(test);
      draft_.package.files["data/" + example.test.name + ".out"] = {example.output};
      settings_["data/" + example.test.name + ".yaml"] += differences(example.test, {});
    }
    if (problem_.grading == Grading::grader_rules) {
      draft_.note("testdata.yaml",
                  msg("its grading is left out: the first failure gives the verdict"));
    }
  }

  GraderRule grader_rule_of(const TestGroup& group, const GraderRule& parent) const {
    if (problem_.grading != Grading::score_rules) return group.grader;
    if (group.name == "sample") return {.flags = {"first_error"}, .accept_score = 0};
    const ScoreRule rule =
        (group.name.empty() ? problem_.secret_group() : group).score_rule.value_or(ScoreRule());
    GraderRule result{.stops_at_rejection = false, .flags = {"first_error", "sum"}};
    if (!group.name.empty() && !group.score_rule) return parent;
    if (rule.max_score) {
      result.lowest = 0;
      result.highest = *rule.max_score;
    }
    if (group.name.empty()) return result;
    if (!rule.require_pass.empty())
      draft_.refuse(msg("the format {} cannot express a group that requires another to pass",
                        draft_.version()));
    const bool has_groups = !scored_groups_of(group).empty();
    if (rule.aggregation == Aggregation::pass_fail && has_groups) {
      draft_.refuse(
          msg("the format {} cannot express a pass-fail group of groups", draft_.version()));
    }
    if (rule.aggregation != Aggregation::sum) {
      result.stops_at_rejection = !has_groups;
      result.flags.back() = "min";
    }
    if (has_groups || group.first_test == group.end_test) return result;
    result.accept_score = rule.aggregation == Aggregation::pass_fail
                              ? rule.max_score.value_or(0)
                              : problem_.tests[group.first_test].scoring.accepted;
    return result;
  }

  std::string grader_settings(const GraderRule& rule) const {
    if (problem_.grading == Grading::first_failure) return {};
    std::string text = fmt::format("on_reject: {}\ngrading: {}\ngrader_flags: {}\n",
                                   rule.stops_at_rejection ? "break" : "continue",
                                   rule.is_custom ? "custom" : "default", legacy_flags(rule.flags));
    if (!problem_.has_scores) return text;
    return text + fmt::format("accept_score: {}\nreject_score: {}\nrange: \"{} {}\"\n",
                              rule.accept_score, rule.reject_score, rule.lowest, rule.highest);
  }

  std::string legacy_flags(const Words& flags) const {
    if (split_words(join(flags, " ")) != flags)
      draft_.refuse(
          msg("the format {} cannot express an argument that holds a blank", draft_.version()));
    return yaml_text(join(flags, " "));
  }

  std::string validator_settings(const TestCase& test) const {
    if (!test.arguments.empty() || !test.files.empty()) {
      draft_.refuse(
          msg("the format {} cannot express the arguments or files that {} gives to a solution",
              draft_.version(), test.name));
    }
    std::string text;
    if (!has_shared_flags_) {
      text += "output_validator_flags: " + legacy_flags(test.output_validator_args) + '\n';
    }
    if (test.input_validator_args.size() > 1)
      draft_.refuse(
          msg("the format {} cannot express arguments for each input validator", draft_.version()));
    if (test.input_validator_args.empty()) return text;
    const auto& [name, flags] = *test.input_validator_args.begin();
    const bool is_for_all = name.empty() || problem_.input_validators.size() == 1;
    return text + "input_validator_flags: " +
           (is_for_all
                ? legacy_flags(flags)
                : fmt::format("{{name: {}, flags: {}}}", yaml_text(name), legacy_flags(flags))) +
           '\n';
  }

  void write_legacy_group(const TestGroup& group, const GraderRule& parent) {
    if (group.first_test == group.end_test) return;
    GraderRule rule = grader_rule_of(group, parent);
    if (!group.name.empty()) std::erase(rule.flags, "ignore_sample");
    settings_["data" / fs::path(group.name) / "testdata.yaml"] += grader_settings(rule);
    for (const TestGroup& child : group.groups) write_legacy_group(child, rule);
  }

  void write_legacy() {
    const Words& first_flags = problem_.tests.front().output_validator_args;
    has_shared_flags_ = std::ranges::all_of(problem_.tests, [&](const TestCase& test) {
      return test.output_validator_args == first_flags;
    });
    legacy_flags(first_flags);
    if (has_shared_flags_) draft_.shared_flags = first_flags;
    write_legacy_group(problem_.root_group, {});

    std::map<std::string, std::string> by_folder;
    for (const TestCase& test : problem_.tests) {
      const std::string folder = fs::path(test.name).parent_path();
      const std::string text = validator_settings(test);
      if (by_folder.emplace(folder, text).first->second == text) continue;
      draft_.refuse(msg(
          "the format {} cannot express validator arguments that differ between the tests of {}",
          draft_.version(), folder));
    }
    for (const auto& [folder, text] : by_folder)
      settings_["data/" + folder + "/testdata.yaml"] += text;
    add_companions();
    if (!problem_.invalid_inputs.empty()) {
      draft_.leave_out("data/invalid_input");
    }
    if (!problem_.example_outputs.empty()) {
      draft_.note("data/valid_output, data/invalid_output",
                  msg("left out: the format has no place for them"));
    }
    if (problem_.grading == Grading::score_rules) {
      draft_.note("data/testdata.yaml",
                  msg("a partial score keeps its verdict, for which Kattis shows no points; "
                      "accept_if_any_accepted in grader_flags changes that"));
    }
  }

  Draft& draft_;
  Problem& problem_;
  std::map<std::string, std::string> settings_;  // by file
  bool has_shared_flags_ = false;
};

// Legacy has one set of arguments for a folder, and Polygon names each test's group in them.
void drop_group_arguments(Draft& draft) {
  bool dropped = false;
  for (TestCase& test : draft.problem.tests) {
    if (draft.problem.has_scores && !test.is_sample()) continue;
    Words& words = test.input_validator_args[""];
    const auto group = std::ranges::find(words, "--group");
    dropped |= group != words.end();
    words.erase(group, words.end());
  }
  if (dropped) draft.note("input_validators", msg("outside scored groups they get no --group"));
}

}  // namespace

void add_tests(Draft& draft) {
  if (draft.problem.format == Format::plain) arrange_plain_tests(draft);
  if (draft.problem.format == Format::polygon) {
    arrange_polygon_groups(draft.problem);
    if (draft.is_legacy()) drop_group_arguments(draft);
  }
  TestWriter(draft).write();
}

}  // namespace judge::packaging
