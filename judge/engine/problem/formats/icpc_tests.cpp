#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/problem/formats/icpc.hpp"
#include "engine/problem/formats/readers.hpp"

namespace judge::icpc {
namespace {

constexpr int kMaxFolderDepth = 16;

// The entries of one folder that share a name, but for their extensions.
struct Namesakes {
  fs::path input, answer, output, settings, files, folder;
  fs::path hint, dialogue, input_shown, answer_shown, input_download, answer_download;
  bool are_plain_files = true;
};

fs::path settings_file_in(const fs::path& folder) {
  for (const char* name : {"test_group.yaml", "testdata.yaml"}) {
    if (is_file(folder / name)) return folder / name;
  }
  return {};
}

class TestReader {
 public:
  TestReader(Problem& problem, const Metadata& metadata) : problem_(problem), metadata_(metadata) {}

  void read() {
    const fs::path& folder = problem_.location.tests;
    TestGroup& root = problem_.root_group;
    root.output_validator_args = metadata_.validator_flags;
    read_settings_of(folder, root);
    for (const char* name : {"sample", "secret"}) {
      root.groups.push_back(read_group(folder / name, name, root, 0));
    }
    root.end_test = problem_.tests.size();

    for (const fs::path& path : list_part(folder, problem_)) {
      const std::string name = path.filename();
      if (is_one_of(name, {"invalid_input", "valid_output", "invalid_output"})) {
        read_validation_data(name, root, 0);
      } else if (is_folder(path) ? !is_one_of(name, {"sample", "secret"})
                                 : to_lower(path.extension().native()) == ".in") {
        problem_.add_unchecked(
            path, msg("is not read, since it is in none of the format's folders of tests"),
            msg("move it to sample, secret, invalid_input, valid_output or invalid_output"));
      }
    }
    if (ignored_tests_ == 0) return;
    problem_.notes.push_back({plural(
        ignored_tests_, "{} test or folder of tests is ignored for its name; judge verify names it",
        "{} tests or folders of tests are ignored for their names; judge verify names them")});
  }

 private:
  void spoil(const fs::path& file, Message cause, Message fix, Check check = Check::tests) {
    problem_.faults.push_back(
        {{display_path(file), std::move(cause), std::move(fix)}, true, check});
  }

  bool is_usable(const fs::path& path) {
    std::error_code ignored;
    const fs::file_status status = fs::symlink_status(path, ignored);
    if (fs::is_regular_file(status) || fs::is_directory(status)) return true;
    if (!is_file(path) && !is_folder(path)) {
      spoil(path, msg("is a broken link, or not an ordinary file"),
            msg("replace it with the file itself"));
      return false;
    }
    if (stays_inside(path, problem_.location)) return true;
    spoil(path, msg("is a link that leaves the problem"), msg("replace it with a copy"));
    return false;
  }

  void with_yaml(const fs::path& file, const auto& use) {
    if (file.empty() || !is_usable(file)) return;
    try {
      use(load_yaml(file, problem_, metadata_.checking.constants));
    } catch (const UserError& error) {
      problem_.faults.push_back({error, true});
    }
  }

  void read_settings_of(const fs::path& folder, TestGroup& group) {
    const fs::path file = settings_file_in(folder);
    with_yaml(file,
              [&](const Yaml& yaml) { read_group_settings(yaml, metadata_, problem_, group); });
    apply_old_grading(metadata_, group.grader);
    if (problem_.format == Format::icpc && !metadata_.is_draft &&
        file.filename() == "testdata.yaml") {
      problem_.add_warning({display_path(file), msg("has this name only before version 2025-09"),
                            msg("move its settings to test_group.yaml")});
    }
    for (const char* name : {"testdata.yaml", "testdata.yml", "test_group.yml"}) {
      if (!is_file(folder / name) || folder / name == file) continue;
      spoil(folder / name, msg("is not read, so its settings would be lost"),
            problem_.format == Format::legacy ? msg("name it testdata.yaml")
                                              : msg("move them to test_group.yaml"));
    }
  }

  fs::path Namesakes::*role_of(std::string_view extension) const {
    static const std::map<std::string_view, fs::path Namesakes::*> roles = {
        {".in", &Namesakes::input},
        {".ans", &Namesakes::answer},
        {".out", &Namesakes::output},
        {".yaml", &Namesakes::settings},
        {".files", &Namesakes::files},
        {".hint", &Namesakes::hint},
        {".interaction", &Namesakes::dialogue},
        {".in.statement", &Namesakes::input_shown},
        {".ans.statement", &Namesakes::answer_shown},
        {".in.download", &Namesakes::input_download},
        {".ans.download", &Namesakes::answer_download}};
    const auto found = roles.find(extension);
    return found == roles.end() ? nullptr : found->second;
  }

  // By name without the extension, which is the order of judging.
  std::map<std::string, Namesakes> list_namesakes(const fs::path& folder) {
    std::map<std::string, Namesakes> entries;
    for (const auto& [name, is_plain_file, is_plain_folder] : scan_folder(folder)) {
      // Links to folders can make a small tree look endless.
      if (++entries_seen_ > kMaxPackageFiles) {
        throw UserError(display_path(problem_.location.tests), msg("holds more than 100,000 files"),
                        msg("keep fewer tests"));
      }
      std::size_t dot = std::min(name.rfind('.'), name.size());
      if (name.ends_with(".statement") || name.ends_with(".download"))
        dot = std::min(name.rfind('.', dot - 1), dot);
      fs::path Namesakes::*role = role_of(to_lower(name.substr(dot)));
      if (is_one_of(name, {"test_group.yaml", "testdata.yaml"})) continue;
      if (has_odd_name(name) && ignores_odd_names(problem_.location)) {
        // One warning will do for all the files of a test.
        if (role == &Namesakes::input || is_folder(folder / name))
          ignored_tests_ += is_ignored(folder / name, problem_) ? 1 : 0;
      } else if (role != nullptr) {
        Namesakes& namesakes = entries[name.substr(0, dot)];
        namesakes.*role = folder / name;
        namesakes.are_plain_files &= is_plain_file;
      } else if (!is_plain_file && is_folder(folder / name)) {
        entries[name].folder = folder / name;
      }
    }
    return entries;
  }

  std::optional<TestCase> read_test(const std::string& name, const Namesakes& files,
                                    const TestGroup& group) {
    if (files.input.empty()) {
      if (!files.answer.empty()) {
        spoil(files.answer, msg("is an answer without a test"),
              msg("add its .in file, or remove it"));
      }
      for (const fs::path& orphan : {files.settings, files.files, files.hint}) {
        if (orphan.empty() || !files.answer.empty() || !files.input_shown.empty() ||
            is_file(problem_.location.plan_file()))
          continue;
        problem_.add_warning({display_path(orphan), msg("belongs to no test, so it is not read"),
                              msg("add its .in file, or remove it")});
      }
      return std::nullopt;
    }
    if (files.answer.empty()) {
      spoil(files.input, msg("has no answer"),
            msg("write {}.ans beside it, or list it in plan.yaml", files.input.stem()),
            Check::answers);
      return std::nullopt;
    }
    if (!files.are_plain_files && (!is_usable(files.input) || !is_usable(files.answer)))
      return std::nullopt;
    TestCase test = test_with_settings(name, files, group);
    test.answer = Blob::of_file(files.answer);
    if (metadata_.validator_gives_scores) test.scoring.given = TestScoring::Given::required;
    return test;
  }

  TestCase test_with_settings(const std::string& name, const Namesakes& files,
                              const TestGroup& group) {
    TestCase test{.name = name,
                  .input = Blob::of_file(files.input),
                  .output_validator_args = group.output_validator_args,
                  .input_validator_args = group.input_validator_args,
                  .checking = problem_.checking,
                  .arguments = group.arguments,
                  .full_feedback = group.full_feedback};
    if (problem_.format == Format::icpc) {
      with_yaml(files.settings,
                [&](const Yaml& yaml) { read_test_settings(yaml, problem_, test); });
    } else if (!files.settings.empty()) {
      problem_.add_warning(
          {display_path(files.settings),
           msg("is not read, since a legacy package has no settings for a single test"),
           msg("move them to testdata.yaml, or change problem_format_version")});
    }
    if (files.files.empty() || !is_usable(files.files)) return test;
    for (const fs::path& file : list_files_below(files.files)) {
      if (!is_ignored(files.files / file, problem_) && is_usable(files.files / file))
        test.files.emplace(file, Blob::of_file(files.files / file));
    }
    return test;
  }

  std::optional<Blob> content_of(const fs::path& file) {
    return !file.empty() && is_usable(file) ? std::optional(Blob::of_file(file)) : std::nullopt;
  }

  // What contestants see of a test.
  void read_display(const std::string& name, const Namesakes& files) {
    const fs::path output = problem_.format == Format::icpc ? files.output : fs::path();
    for (const auto& [one, other] : {std::pair(&output, &files.answer_shown),
                                     {&output, &files.answer_download},
                                     {&output, &files.dialogue},
                                     {&files.input_shown, &files.dialogue},
                                     {&files.answer_shown, &files.dialogue}}) {
      if (one->empty() || other->empty()) continue;
      problem_.add_error({display_path(*one),
                          msg("takes the place of the same file as {}",
                              printable_line(other->filename().native())),
                          msg("keep one")},
                         Check::tests);
    }
    if (const auto dialogue =
            name.starts_with("sample/") ? content_of(files.dialogue) : std::nullopt) {
      problem_.sample_dialogues[name + ".interaction"] = *dialogue;
    }
    TestDisplay display{
        content_of(files.input_shown), content_of(output.empty() ? files.answer_shown : output),
        content_of(files.input_download), content_of(files.answer_download), !output.empty()};
    if (const auto hint = content_of(files.hint))
      display.hint = trim(decode_text(hint->head(4 * kKiB)).text);
    if (display.input || display.output || display.input_download || display.output_download ||
        !display.hint.empty()) {
      problem_.displays[name] = std::move(display);
    }
  }

  TestGroup start_group(const fs::path& folder, const std::string& name, const TestGroup& parent) {
    TestGroup group{.name = name,
                    .first_test = problem_.tests.size(),
                    .output_validator_args = parent.output_validator_args,
                    .input_validator_args = parent.input_validator_args,
                    .arguments = parent.arguments,
                    .full_feedback = parent.full_feedback,
                    .grader = parent.grader};
    if (name == "secret") {
      group.score_rule = {.aggregation = ScoreRule::Aggregation::sum, .max_score = 100};
    } else if (parent.name == "secret" && !settings_file_in(folder).empty()) {
      group.score_rule.emplace();
    }
    read_settings_of(folder, group);
    const bool is_nested = !group.score_rule && name.starts_with("secret/");
    if (problem_.format == Format::icpc && (is_nested || name.starts_with("sample/")) &&
        is_file(folder / "test_group.yaml")) {
      problem_.add_warning(
          {display_path(folder / "test_group.yaml"),
           msg("lies where the format allows no group, so other tools may refuse it"),
           msg("keep groups directly in secret")});
    }
    return group;
  }

  TestGroup read_group(const fs::path& folder, const std::string& name, const TestGroup& parent,
                       int depth) {
    if (is_folder(folder) && !is_usable(folder)) {
      return {.name = name, .first_test = problem_.tests.size(), .end_test = problem_.tests.size()};
    }
    TestGroup group = start_group(folder, name, parent);
    for (const auto& [stem, files] : list_namesakes(folder)) {
      const std::string child = name + "/" + stem;
      read_display(child, files);
      if (auto test = read_test(child, files, group)) problem_.tests.push_back(std::move(*test));
      if (files.folder.empty()) continue;
      if (depth == kMaxFolderDepth) {
        throw UserError(display_path(files.folder), msg("lies too deep, or in a loop of links"),
                        msg("keep the tests in an ordinary folder nearer the top"));
      }
      group.groups.push_back(read_group(files.folder, child, group, depth + 1));
    }
    group.end_test = problem_.tests.size();
    return group;
  }

  void read_invalid_input(const std::string& name, const Namesakes& files, const TestGroup& group) {
    if (files.input.empty() || !is_usable(files.input)) return;
    const TestCase test = test_with_settings(name, files, group);
    // A plan gives its validator_args to the secret tests, and means them for these too.
    const bool goes_by_plan =
        test.input_validator_args.empty() && is_file(problem_.location.plan_file());
    problem_.invalid_inputs.push_back(
        {name, test.input, goes_by_plan ? std::nullopt : std::optional(test.input_validator_args),
         test.arguments, test.files});
  }

  void read_example_output(const std::string& name, const Namesakes& files,
                           const TestGroup& group) {
    const std::optional<TestCase> test = read_test(name, files, group);
    if (test && files.output.empty()) {
      problem_.add_error({display_path(files.input), msg("has no output to check"),
                          msg("write {}.out beside it", files.input.stem())},
                         Check::tests);
    } else if (test && is_usable(files.output)) {
      problem_.example_outputs.push_back(
          {*test, Blob::of_file(files.output), name.starts_with("valid_output/")});
    }
  }

  // Tests of the validators.
  void read_validation_data(const std::string& name, const TestGroup& parent, int depth) {
    const fs::path folder = problem_.location.tests / name;
    if (!is_folder(folder) || !is_usable(folder) || depth > kMaxFolderDepth) return;
    const TestGroup group = start_group(folder, name, parent);
    for (const auto& [stem, files] : list_namesakes(folder)) {
      const std::string child = fs::path(name) / stem;
      name.starts_with("invalid_input") ? read_invalid_input(child, files, group)
                                        : read_example_output(child, files, group);
      if (!files.folder.empty()) read_validation_data(child, group, depth + 1);
    }
  }

  Problem& problem_;
  const Metadata& metadata_;
  std::size_t entries_seen_ = 0;
  std::size_t ignored_tests_ = 0;
};

}  // namespace

void read_tests(Problem& problem, const Metadata& metadata) {
  TestReader(problem, metadata).read();
}

}  // namespace judge::icpc
