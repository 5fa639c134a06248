#include <algorithm>

#include "base/text.hpp"
#include "base/whole_file.hpp"
#include "engine/problem/formats/icpc.hpp"
#include "engine/problem/formats/readers.hpp"

namespace judge::icpc {
namespace {

constexpr int kMaxFolderDepth = 16;

// The entries of one folder that share a name, but for their extensions.
struct Namesakes {
  fs::path input, answer, output, settings, files, folder;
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

    const fs::path invalid = folder / "invalid_input";
    for (const fs::path& file : list_files_below(invalid)) {
      if (to_lower(file.extension().native()) != ".in" || !is_usable(invalid / file)) continue;
      problem_.invalid_inputs.push_back(
          {"invalid_input" / fs::path(file).replace_extension(), Blob::of_file(invalid / file)});
    }
    for (const char* name : {"valid_output", "invalid_output"}) read_example_outputs(name);
    if (!problem_.checking->interactor) return;
    for (const fs::path& file : list_folder(folder / "sample")) {
      if (to_lower(file.extension().native()) != ".interaction" || !is_usable(file)) continue;
      problem_.sample_dialogues["sample" / file.filename()] = Blob::of_file(file);
    }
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
      const std::string text = read_whole_file(file, Yaml::kMaxFileBytes);
      const std::string name = display_path(file);
      const Yaml yaml = Yaml::parse(with_constants(text, metadata_.checking.constants, name), name);
      problem_.check_encoding(yaml);
      use(yaml);
    } catch (const UserError& error) {
      problem_.faults.push_back({error, true});
    }
  }

  void read_settings_of(const fs::path& folder, TestGroup& group) {
    const fs::path file = settings_file_in(folder);
    with_yaml(file,
              [&](const Yaml& yaml) { read_group_settings(yaml, metadata_, problem_, group); });
    if (problem_.format == Format::icpc && file.filename() == "testdata.yaml") {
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
    if (extension == ".in") return &Namesakes::input;
    if (extension == ".ans") return &Namesakes::answer;
    if (extension == ".out") return &Namesakes::output;
    if (extension == ".yaml" && problem_.format == Format::icpc) return &Namesakes::settings;
    return extension == ".files" ? &Namesakes::files : nullptr;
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
      const std::size_t dot = std::min(name.rfind('.'), name.size());
      if (fs::path Namesakes::*role = role_of(to_lower(name.substr(dot)))) {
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
    TestCase test{name,
                  Blob::of_file(files.input),
                  Blob::of_file(files.answer),
                  group.output_validator_args,
                  group.input_validator_args,
                  problem_.checking,
                  group.arguments};
    if (metadata_.validator_gives_scores) test.scoring.given = TestScoring::Given::required;
    with_yaml(files.settings, [&](const Yaml& yaml) { read_test_settings(yaml, problem_, test); });
    if (files.files.empty() || !is_usable(files.files)) return test;
    for (const fs::path& file : list_files_below(files.files)) {
      if (is_usable(files.files / file))
        test.files.emplace(file, Blob::of_file(files.files / file));
    }
    return test;
  }

  TestGroup start_group(const fs::path& folder, const std::string& name, const TestGroup& parent) {
    TestGroup group{.name = name,
                    .first_test = problem_.tests.size(),
                    .output_validator_args = parent.output_validator_args,
                    .input_validator_args = parent.input_validator_args,
                    .arguments = parent.arguments,
                    .grader = parent.grader};
    if (name == "secret") {
      group.score_rule = {.aggregation = ScoreRule::Aggregation::sum, .max_score = 100};
    } else if (parent.name == "secret" && !settings_file_in(folder).empty()) {
      group.score_rule.emplace();
    }
    read_settings_of(folder, group);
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

  void read_example_outputs(const std::string& name) {
    const fs::path folder = problem_.location.tests / name;
    if (!is_folder(folder) || !is_usable(folder)) return;
    const TestGroup group = start_group(folder, name, problem_.root_group);
    for (const auto& [stem, files] : list_namesakes(folder)) {
      std::optional<TestCase> test = read_test(fs::path(name) / stem, files, group);
      if (test && files.output.empty()) {
        problem_.faults.push_back({{display_path(files.input), msg("has no output to check"),
                                    msg("write {}.out beside it", stem)},
                                   false,
                                   Check::tests});
      } else if (test && is_usable(files.output)) {
        problem_.example_outputs.push_back(
            {*test, Blob::of_file(files.output), name == "valid_output"});
      }
    }
  }

  Problem& problem_;
  const Metadata& metadata_;
  std::size_t entries_seen_ = 0;
};

}  // namespace

void read_tests(Problem& problem, const Metadata& metadata) {
  TestReader(problem, metadata).read();
}

}  // namespace judge::icpc
