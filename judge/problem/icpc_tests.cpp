#include <algorithm>

#include "base/text.hpp"
#include "base/yaml.hpp"
#include "problem/icpc.hpp"

namespace judge::icpc {
namespace {

constexpr int kDeepestFolder = 16;

// The entries of one folder that share a name, but for their extensions.
struct Namesakes {
  fs::path input, answer, settings, folder;
};

class TestReader {
 public:
  explicit TestReader(Problem& problem) : problem_(problem) {}

  void read() {
    const fs::path& folder = problem_.location.tests;
    TestGroup& root = problem_.root_group;
    read_group_settings(folder, root);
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
  }

 private:
  void spoil(const fs::path& file, std::string cause, std::string fix,
             const char* check = "tests") {
    problem_.faults.push_back(
        {{display_path(file), std::move(cause), std::move(fix)}, true, check});
  }

  bool is_usable(const fs::path& path) {
    if (!is_file(path) && !is_folder(path)) {
      spoil(path, "is a broken link, or not an ordinary file", "replace it with the file itself");
      return false;
    }
    std::error_code ignored;
    if (!fs::is_symlink(path, ignored)) return true;
    const fs::path target = resolved(path);
    for (const fs::path& part : problem_.location.folders()) {
      if (is_within(target, resolved(part))) return true;
    }
    spoil(path, "is a link that leaves the problem", "replace it with a copy");
    return false;
  }

  // `settings` is a TestGroup or a TestCase.
  void read_settings(const fs::path& file, auto& settings) {
    try {
      const Yaml yaml = Yaml::load(file);
      for (const UserError& error : yaml.unknown_keys(
               split_words("args input_validator_args output_validator_args input_visualizer_args "
                           "output_visualizer_args full_feedback hint description"))) {
        problem_.faults.push_back({error, true});
      }
      if (!yaml["args"].words().empty()) {
        yaml["args"].fail("arguments for the submission are not supported yet",
                          "put them in the input");
      }
      if (const Yaml& args = yaml["output_validator_args"]) {
        settings.output_validator_args = args.words();
      }
      if (const Yaml& args = yaml["input_validator_args"]; args.is_map()) {
        settings.input_validator_args.clear();
        for (const Yaml& one : args.entries()) {
          settings.input_validator_args[fs::path(one.key()).stem()] = one.words();
        }
      } else if (args) {
        settings.input_validator_args = {{"", args.words()}};
      }
    } catch (const UserError& error) {
      problem_.faults.push_back({error, true});
    }
  }

  void read_group_settings(const fs::path& folder, TestGroup& group) {
    if (is_file(folder / "test_group.yaml")) read_settings(folder / "test_group.yaml", group);
    for (const char* name : {"testdata.yaml", "test_group.yml"}) {
      if (!is_file(folder / name)) continue;
      spoil(folder / name, "is not read in version 2025-09, so its settings would be lost",
            "move them to test_group.yaml");
    }
  }

  // By name without the extension, which is the order of judging.
  std::map<std::string, Namesakes> list_namesakes(const fs::path& folder) {
    std::map<std::string, Namesakes> entries;
    for (const fs::path& path : list_folder(folder)) {
      const std::string extension = to_lower(path.extension().native());
      if (extension == ".files") {
        spoil(path, "extra files for a test are not supported yet", "put their data in the input");
      } else if (is_folder(path)) {
        entries[path.filename()].folder = path;
      } else if (extension == ".in") {
        entries[path.stem()].input = path;
      } else if (extension == ".ans") {
        entries[path.stem()].answer = path;
      } else if (extension == ".yaml") {
        entries[path.stem()].settings = path;
      }
    }
    return entries;
  }

  void read_test(const std::string& name, const Namesakes& files, const TestGroup& group) {
    if (files.input.empty()) {
      if (files.answer.empty()) return;
      spoil(files.answer, "is an answer without a test", "add its .in file, or remove it");
      return;
    }
    if (files.answer.empty()) {
      spoil(files.input, "has no answer",
            "write " + files.input.stem().native() + ".ans beside it, or run judge generate",
            "answers");
      return;
    }
    if (!is_usable(files.input) || !is_usable(files.answer)) return;
    TestCase test{name, Blob::of_file(files.input), Blob::of_file(files.answer),
                  group.output_validator_args, group.input_validator_args};
    if (!files.settings.empty()) read_settings(files.settings, test);
    problem_.tests.push_back(std::move(test));
  }

  TestGroup read_group(const fs::path& folder, const std::string& name, const TestGroup& parent,
                       int depth) {
    TestGroup group{.name = name,
                    .first_test = problem_.tests.size(),
                    .output_validator_args = parent.output_validator_args,
                    .input_validator_args = parent.input_validator_args};
    read_group_settings(folder, group);
    for (const auto& [stem, files] : list_namesakes(folder)) {
      const std::string child = fs::path(name) / stem;
      read_test(child, files, group);
      if (files.folder.empty() || !is_usable(files.folder)) continue;
      std::error_code ignored;
      if (depth == kDeepestFolder || fs::is_symlink(files.folder, ignored)) {
        spoil(files.folder, "is a link to a folder, or lies too deep",
              "keep the tests in an ordinary folder nearer the top");
      } else {
        group.groups.push_back(read_group(files.folder, child, group, depth + 1));
      }
    }
    group.end_test = problem_.tests.size();
    return group;
  }

  Problem& problem_;
};

}  // namespace

void read_tests(Problem& problem) {
  TestReader(problem).read();
}

}  // namespace judge::icpc
