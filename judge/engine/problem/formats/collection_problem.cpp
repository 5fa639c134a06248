#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/yaml.hpp"
#include "engine/problem/formats/readers.hpp"

namespace judge {
namespace {

constexpr const char* kMetadataFile = "metadata.yaml";

// The collection's tags, where they are not also the names of judge's languages.
std::string language_for_tag(const std::string& tag) {
  if (tag == "c99" || tag == "c11") return "c";
  return tag == "rust2021" ? "rust" : tag;
}

class CollectionReader {
 public:
  explicit CollectionReader(Problem& problem)
      : problem_(problem), folder_(problem.location.description), entries_(scan_folder(folder_)) {}

  void read() {
    problem_.format = Format::collection;
    problem_.location.solutions = problem_.location.generators = problem_.location.tests = folder_;
    problem_.limits.time = std::chrono::seconds(2);
    problem_.limits.memory_mib = 256;
    if (has(kMetadataFile)) read_metadata(Yaml::load(folder_ / kMetadataFile));

    Checking checking{.converts_crlf = true, .location = problem_.location};
    if (has("checker.cpp")) checking.checkers = {program("checker.cpp")};
    if (checking.checkers.empty() && needs_checker_) {
      problem_.faults.push_back(
          {{display_path(folder_), msg("has several right answers, but no checker.cpp"),
            msg("write one, and keep it with judge add {} --checker FILE", problem_.id)},
           true,
           Check::outputs});
    }
    problem_.checking = std::make_shared<const Checking>(std::move(checking));
    problem_.set_tests({});
    for (TestGroup& group : problem_.root_group.groups) {
      group.output_validator_args = split_words(
          problem_.checking->is_default() ? "case_sensitive line_end_is_space" : "trim_lines");
    }

    std::vector<std::string> names;
    for (const FolderEntry& entry : entries_) {
      if (is_file(folder_ / entry.name)) names.push_back(entry.name);
    }
    for (const std::string& name : names) read_program(name);
    std::ranges::sort(names, {}, natural_key);
    for (const std::string& name : names) read_test(name);
    if (has_no_input_) problem_.unfinished_tests.push_back({.name = "secret/no-input"});
    problem_.set_tests(std::move(problem_.tests));
  }

 private:
  bool has(const std::string& name) const {
    return std::ranges::binary_search(entries_, name, {}, &FolderEntry::name);
  }

  void read_metadata(const Yaml& yaml) {
    problem_.check_encoding(yaml);
    for (const UserError& error :
         yaml.unknown_keys(split_words("title externalLink authors timeLimitMs memoryLimitMb "
                                       "isSpecialJudge outputOnly codes"))) {
      problem_.notes.push_back({error.summary()});
    }
    if (yaml["title"]) problem_.names["en"] = yaml["title"].text();
    problem_.source = yaml["externalLink"].text_or("");
    if (contains(problem_.source, "acmicpc.net/")) problem_.allowances = Allowances::baekjoon;
    // A problem without input has 0 for its limits.
    if (const Yaml& value = yaml["timeLimitMs"]; value && value.integer(0, 3'600'000) > 0) {
      problem_.limits.time = std::chrono::milliseconds(value.integer(0, 3'600'000));
    }
    if (const Yaml& value = yaml["memoryLimitMb"]; value && value.text() != "0") {
      problem_.limits.memory_mib = value.integer(1, 1 << 20, Yaml::Unit::whole_mib);
    }
    needs_checker_ = yaml["isSpecialJudge"] && yaml["isSpecialJudge"].boolean();
    has_no_input_ = yaml["outputOnly"] && yaml["outputOnly"].boolean();
    for (const Yaml& entry : yaml["codes"].entries()) {
      languages_[entry.key()] = language_for_tag(to_lower(entry.text()));
    }
  }

  PackageProgram program(const std::string& name) const {
    const auto tagged = languages_.find(name);
    if (tagged != languages_.end()) return {folder_ / name, tagged->second};
    return {folder_ / name, name.ends_with(".cpp") ? "cpp23" : ""};
  }

  static bool is_program(const std::string& name, std::string_view role) {
    return name.starts_with(role) && !name.ends_with(".out") && !name.ends_with('~');
  }

  void read_program(const std::string& name) {
    const PackageProgram its = program(name);
    if (name == "validator.cpp") problem_.input_validators = {its};
    if (name == "description.md") problem_.statements["en"] = its.path;
    if (is_program(name, "generator")) problem_.generators.push_back(its);
    if (is_program(name, "correct")) {
      problem_.solutions.push_back({.name = name,
                                    .category = "accepted",
                                    .path = its.path,
                                    .language = its.language,
                                    .permitted = {Verdict::accepted}});
    }
  }

  std::optional<Blob> file_named(const std::string& name) const {
    return has(name) ? std::optional(Blob::of_file(folder_ / name)) : std::nullopt;
  }

  void read_test(const std::string& name) {
    if (is_program(name, "singlegen")) {
      problem_.unfinished_tests.push_back({.name = "secret/" + name,
                                           .generator = program(name),
                                           .answer = file_named(name + ".out")});
      return;
    }
    const std::size_t mark = name.find(".in");
    const bool is_input =
        mark != std::string::npos || (name.starts_with("testcase") && !contains(name, ".out"));
    if (!is_input || is_program(name, "correct") || is_program(name, "generator")) return;
    const std::string stem = name.ends_with(".in") ? name.substr(0, name.size() - 3) : name;
    const std::optional<Blob> answer = mark == std::string::npos
                                           ? std::nullopt
                                           : file_named(std::string(name).replace(mark, 3, ".out"));
    const Blob input = Blob::of_file(folder_ / name);
    if (!answer) {
      problem_.unfinished_tests.push_back({"secret/" + stem, input});
      return;
    }
    TestCase test = problem_.new_test((name.starts_with("sample") ? "sample/" : "secret/") + stem);
    test.input = input;
    test.answer = *answer;
    problem_.tests.push_back(std::move(test));
  }

  Problem& problem_;
  const fs::path folder_;
  const std::vector<FolderEntry> entries_;
  std::map<std::string, std::string> languages_;  // by the file's name
  bool needs_checker_ = false;
  bool has_no_input_ = false;
};

}  // namespace

// Other tools have a metadata.yaml too, and a folder of tests may have a correct.cpp.
bool is_collection_problem(const fs::path& folder) {
  const bool has_metadata = is_file(folder / kMetadataFile);
  if (has_metadata && contains(Blob::of_file(folder / kMetadataFile).head(4 * kKiB), "timeLimitMs"))
    return true;
  if (!has_metadata && collection_testlib(folder).empty()) return false;
  return std::ranges::any_of(scan_folder(folder), [](const FolderEntry& entry) {
    return entry.name.starts_with("correct");
  });
}

fs::path collection_testlib(const fs::path& folder) {
  for (fs::path above = folder; above.has_relative_path(); above = above.parent_path()) {
    if (above.filename() != "testcase") continue;
    fs::path header = above.parent_path() / "third_party/testlib/testlib.h";
    if (is_file(header)) return header;
  }
  return {};
}

void read_collection_problem(Problem& problem) {
  CollectionReader(problem).read();
}

}  // namespace judge
