// The folder data/: the tests, and the settings of their groups.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <span>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "engine/grading/test_bytes.hpp"
#include "engine/problem/formats/icpc.hpp"
#include "engine/problem/test_scoring.hpp"
#include "setter/export/parts.hpp"

namespace judge::packaging {
namespace {

using Aggregation = ScoreRule::Aggregation;

class TestWriter {
 public:
  explicit TestWriter(Draft& draft) : draft_(draft), problem_(draft.problem) {}

  void write() {
    refuse_own_flags();
    for (const TestCase& test : problem_.tests) add_test(test);
    add_downloads();
    add_displays();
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

  // A file that several tests share is written once, and linked to. DOMjudge follows no link in a
  // zip.
  void add_shared(const std::string& name, const Blob& content) {
    const std::string identity = content.path().empty()
                                     ? hash_of(content) + fs::path(name).filename().native()
                                     : resolved(content.path()).native();
    const auto [first, is_new] = holders_.emplace(identity, name);
    const bool is_link =
        !is_new && !draft_.is_for(Target::domjudge) && !name.starts_with("data/sample/");
    draft_.package.files[name] =
        is_link ? PackageFile{Blob(fs::path(first->second)
                                       .lexically_relative(fs::path(name).parent_path())
                                       .native()),
                              false, true}
                : PackageFile{content};
  }

  void add_test(const TestCase& test) {
    const std::string stem = "data/" + test.name;
    add_shared(stem + ".in", test.input);
    add_shared(stem + ".ans", test.answer);
    for (const auto& [name, content] : test.files)
      draft_.package.files[fs::path(stem + ".files") / name] = {content};
  }

  void add_downloads() {
    const auto add = [&](const std::string& name, const Blob& content) {
      draft_.package.samples[name.substr(name.find('/') + 1)] = {content};
    };
    for (const auto& [name, dialogue] : problem_.sample_dialogues) add(name, dialogue);
    for (const ShownSample& sample :
         problem_.checking->is_dialogue() ? std::vector<ShownSample>() : problem_.shown_samples()) {
      add(sample.name + ".in", sample.input);
      add(sample.name + ".ans", sample.output);
    }
    for (const auto& [name, display] : problem_.displays) {
      if (!name.starts_with("sample/")) continue;
      if (display.input_download) add(name + ".in", *display.input_download);
      if (display.output_download) add(name + ".ans", *display.output_download);
    }
  }

  // Of a problem whose format keeps these elsewhere, or whose tests are not on disk.
  void add_displays() {
    for (const auto& [name, dialogue] : problem_.sample_dialogues)
      draft_.package.files["data/" + name] = {dialogue};
    for (const TestCase& sample : problem_.samples()) {
      const auto found = problem_.displays.find(sample.name);
      if (found == problem_.displays.end()) continue;
      const TestDisplay& display = found->second;
      const Blob input = display.input.value_or(sample.input);
      const Blob output = display.output.value_or(sample.answer);
      if (input == sample.input && output == sample.answer) continue;
      if (draft_.is_legacy()) {
        draft_.note(
            "data/" + sample.name,
            msg("contestants will see its .in and .ans, in place of what the statement shows"));
      } else if (!draft_.comes_from_icpc()) {
        for (const std::string use : {".statement", ".download"}) {
          draft_.package.files["data/" + sample.name + ".in" + use] = {input};
          draft_.package.files["data/" + sample.name + ".ans" + use] = {output};
        }
      }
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
        if (icpc::has_odd_name(file) || !draft_.may_copy(from)) continue;
        if (extension == ".yaml") {
          keep_remarks(from, name, left_out);
        } else if (keeps_format ||
                   is_one_of(extension, {".png", ".jpg", ".jpeg", ".svg", ".interaction"})) {
          draft_.copy(from, name);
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
    Problem warned_already;
    const Yaml yaml = icpc::load_yaml(file, warned_already, problem_.checking->constants);
    if (!yaml.is_map()) return;
    for (const Yaml& entry : yaml.entries()) {
      const std::string& key = entry.key();
      const bool is_text = key == "hint" || key == "description";
      if (!entry || (!is_text && key != "full_feedback" && !key.ends_with("visualizer_args")))
        continue;
      if (draft_.is_legacy() && is_text && is_file(fs::path(file).replace_extension(".in"))) {
        draft_.add(fs::path(name).replace_extension(key == "hint" ? ".hint" : ".desc"),
                   entry.text());
        continue;
      }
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
      for (const auto& [name, content] : invalid.files)
        draft_.package.files[fs::path("data/" + invalid.name + ".files") / name] = {content};
      const TestCase test{.input_validator_args = invalid.input_validator_args.value_or(
                              problem_.secret_group().input_validator_args),
                          .arguments = invalid.arguments};
      settings_["data/" + invalid.name + ".yaml"] += differences(test, {});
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
    // Kattis shows points only for a submission that is accepted.
    const bool is_for_kattis = draft_.is_for(Target::kattis);
    if (group.name.empty() && is_for_kattis) result.flags.emplace_back("ignore_sample");
    if (group.name.empty()) return result;
    if (!rule.require_pass.empty()) {
      draft_.refuse(msg("the format {} cannot express that {} requires another group to pass",
                        draft_.version(), group.name),
                    is_for_kattis ? msg("make that group pass-fail") : Message());
    }
    const bool has_groups = !scored_groups_of(group).empty();
    if (rule.aggregation == Aggregation::pass_fail && has_groups) {
      draft_.refuse(
          msg("the format {} cannot express a pass-fail group of groups", draft_.version()));
    }
    if (rule.aggregation != Aggregation::sum) {
      result.stops_at_rejection = !has_groups;
      result.flags.back() = "min";
    } else if (is_for_kattis) {
      result.flags.emplace_back("accept_if_any_accepted");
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
    if (!has_shared_flags_ && draft_.is_for(Target::domjudge)) {
      draft_.refuse(msg(
          "the format {} cannot express validator arguments that differ between the tests of {}",
          draft_.version(), "data"));
    }
    has_shared_flags_ &= !draft_.package.is_draft;  // it has no validator_flags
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
    if (problem_.grading == Grading::score_rules && draft_.is_for(Target::any)) {
      draft_.note("data/testdata.yaml",
                  msg("a partial score keeps its verdict, for which Kattis shows no points; "
                      "--for kattis changes that"));
    }
  }

  Draft& draft_;
  Problem& problem_;
  std::map<std::string, std::string> settings_;  // by file
  std::map<std::string, std::string> holders_;   // of the tests' files, by what they are copies of
  bool has_shared_flags_ = false;
};

}  // namespace

void add_tests(Draft& draft) {
  TestWriter(draft).write();
}

}  // namespace judge::packaging
